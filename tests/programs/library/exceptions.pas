{ The life of exception objects, and run-time errors as exceptions. }
{$mode objfpc}{$H+}{$R+}{$Q+}{$C+}
uses SysUtils;

type
  ELoud = class(Exception)
    destructor Destroy; override;
  end;

destructor ELoud.Destroy;
begin
  Write('~', Message, ' ');
  inherited;
end;

procedure Fault(Kind: Integer);
var
  Zero: Integer;
  Big: Int64;
  Small: array[1..2] of Integer;
  Nowhere: PInteger;
  Thing: TObject;
  F: Text;
begin
  Zero := Kind - Kind;
  Big := High(Int64);
  Nowhere := nil;
  Thing := TObject.Create;
  Assign(F, 'missing.txt');
  case Kind of
    0: Write(1 div Zero);
    1: Write(1 / Zero);
    2: Small[Zero] := 1;
    3: Write(Big + Kind);
    4: Write(Nowhere^);
    5: Write((Thing as Exception).Message);
    6: Reset(F);
    7: Assert(Zero = 1, 'no');
    8: Write(Sqrt(Zero - 1));
    9: Abort;
  end;
end;

procedure Last(Obj: TObject; Address: CodePointer; FrameCount: Longint; Frames: PPointer);
begin
  WriteLn('unhandled ', Obj.ClassName);
end;

var
  Kind: Integer;
  Kept: TObject;
begin
  for Kind := 0 to 9 do
    try
      Fault(Kind);
    except
      on E: Exception do WriteLn(E.ClassName, ': ', E.Message);
    end;
  try
    try
      raise ELoud.Create('again');
    except
      Write('inner ');
      raise;
    end;
  except
    Write(ExceptObject.ToString, ' ');
  end;
  try
    try
      raise ELoud.Create('first');
    except
      raise ELoud.CreateFmt('%dnd', [2]);
    end;
  except
    Kept := TObject(AcquireExceptionObject);
  end;
  Write(ExceptObject = nil, ' ');
  FreeAndNil(Kept);
  WriteLn(Kept = nil);
  ExceptProc := @Last;
  try
    Fault(0);
  finally
    WriteLn('finally');
  end;
end.
