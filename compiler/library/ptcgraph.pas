{ Graph, under the name that Free Pascal programs use on Linux. }
unit ptcGraph;

{$mode objfpc}{$H+}

interface

{$i graph/constants.inc}
{$i graph/interface.inc}

implementation

{$i graph/implementation.inc}

end.
