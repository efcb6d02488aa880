{ Generic lists, queues, stacks, dictionaries and sets, as Delphi has them. }
unit Generics.Collections;

{$mode delphi}{$R-}{$Q-}

interface

uses
  SysUtils, Classes, Generics.Defaults;

{$I generics_collections/basics.inc}
{$I generics_collections/lists.inc}
{$I generics_collections/dictionaries.inc}

implementation

{$I generics_collections/basics_bodies.inc}
{$I generics_collections/lists_bodies.inc}
{$I generics_collections/dictionaries_bodies.inc}

end.
