{ The keys of Graph's window, which Crt gives too. }
unit WinCrt;

{$mode objfpc}

interface

{$i graph/keys_interface.inc}

implementation

uses
  Crt;

{$i graph/keys.inc}

end.
