{ Lists that own objects, stacks, queues and hash tables. }
unit Contnrs;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Classes;

{$I contnrs/lists.inc}
{$I contnrs/hashes.inc}

implementation

{$I contnrs/lists_bodies.inc}
{$I contnrs/hashes_bodies.inc}

end.
