{ Turbo Pascal's graphics, in a window. }
unit Graph;

{$mode objfpc}{$H+}

interface

{$i graph/constants.inc}
{$i graph/interface.inc}

implementation

{$i graph/implementation.inc}

end.
