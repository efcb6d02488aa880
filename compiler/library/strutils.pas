{ More routines for strings. Positions count from 1, and 0 means not found. }
unit StrUtils;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Types;

{$I strutils/searching.inc}
{$I strutils/editing.inc}
{$I strutils/words.inc}
{$I strutils/numerals.inc}

implementation

{$I strutils/searching_bodies.inc}
{$I strutils/editing_bodies.inc}
{$I strutils/words_bodies.inc}
{$I strutils/numerals_bodies.inc}

end.
