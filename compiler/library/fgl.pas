{ Generic lists and maps. Indices count from 0. }
unit fgl;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Types;

{$I fgl/storage.inc}
{$I fgl/lists.inc}
{$I fgl/maps.inc}

implementation

{$I fgl/storage_bodies.inc}
{$I fgl/lists_bodies.inc}
{$I fgl/maps_bodies.inc}

end.
