{ Lists, string lists, streams, and the classes that own other objects. }
unit Classes;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Types;

{$I classes/basics.inc}
{$I classes/lists.inc}
{$I classes/bits.inc}
{$I classes/streams.inc}
{$I classes/strings.inc}
{$I classes/string_list.inc}
{$I classes/components.inc}
{$I classes/threads.inc}

implementation

{$I classes/basics_bodies.inc}
{$I classes/lists_bodies.inc}
{$I classes/bits_bodies.inc}
{$I classes/streams_bodies.inc}
{$I classes/strings_bodies.inc}
{$I classes/string_list_bodies.inc}
{$I classes/components_bodies.inc}
{$I classes/threads_bodies.inc}

end.
