{ What every program can use without naming a unit. }
unit System;

{$mode objfpc}{$I-}{$R-}{$Q-}

interface

{$I system/builtins.inc}
{$I system/types.inc}
{$I system/intrinsics.inc}
{$I system/process.inc}
{$I system/numbers.inc}
{$I system/strings.inc}
{$I system/memory.inc}
{$I system/files.inc}
{$I system/atomics.inc}
{$I system/threads.inc}
{$I system/runtime_functions.inc}
{$I system/objects.inc}

implementation

{$I system/process_bodies.inc}
{$I system/numbers_bodies.inc}
{$I system/strings_bodies.inc}
{$I system/memory_bodies.inc}
{$I system/files_bodies.inc}
{$I system/atomics_bodies.inc}
{$I system/threads_bodies.inc}
{$I system/objects_bodies.inc}

end.
