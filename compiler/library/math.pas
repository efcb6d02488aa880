{ Mathematical functions beyond those of System. }
unit Math;

{$mode objfpc}

interface

type
  { The most precise real type. }
  Float = Extended;
  PFloat = ^Float;
  PInteger = ObjPas.PInteger;
  TValueSign = -1..1;
  TValueRelationship = -1..1;
  TRoundToRange = -37..37;
  TPaymentTime = (ptEndOfPeriod, ptStartOfPeriod);
  TFPUException = System.TFPUException;
  TFPUExceptionMask = System.TFPUExceptionMask;

const
  MinSingle = 1.1754943508e-38;
  MaxSingle = 3.4028234664e+38;
  MinDouble = 2.2250738585072014e-308;
  MaxDouble = 1.7976931348623157e+308;
  MinExtended = 3.4e-4932;
  MaxExtended = 1.1e+4932;
  MinFloat = MinExtended;
  MaxFloat = MaxExtended;
  NaN = 0.0 / 0.0;
  Infinity = 1.0 / 0.0;
  NegInfinity = -1.0 / 0.0;

  NegativeValue = -1;
  ZeroValue = 0;
  PositiveValue = 1;
  LessThanValue = -1;
  EqualsValue = 0;
  GreaterThanValue = 1;

{$I math/comparing.inc}
{$I math/functions.inc}
{$I math/statistics.inc}

{ The floating-point exceptions that give infinity or NaN instead of a run-time error. }
function GetExceptionMask: TFPUExceptionMask; external 'pasj.rt.Reals' name 'getExceptionMask';
{ Sets the exception mask, and returns the previous one. }
function SetExceptionMask(Mask: TFPUExceptionMask): TFPUExceptionMask; external 'pasj.rt.Reals' name 'setExceptionMask';
{ Has no effect: a masked exception leaves nothing pending. }
procedure ClearExceptions(RaisePending: Boolean = True);

implementation

const
  SingleResolution = 1e-4;
  DoubleResolution = 1e-12;
  ExtendedResolution = 1e-16;

var
  ErrorsAreExceptions: Boolean; external 'pasj.rt.Program' name 'errorsAreExceptions';

{$I math/comparing_bodies.inc}
{$I math/functions_bodies.inc}
{$I math/statistics_bodies.inc}

procedure ClearExceptions(RaisePending: Boolean);
begin
end;

initialization
  { In Free Pascal this unit uses SysUtils, which changes the exit code of run-time errors. }
  ErrorsAreExceptions := True;
end.
