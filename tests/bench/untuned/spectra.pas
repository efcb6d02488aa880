{ Signal analysis in Extended: a Runge-Kutta oscillator, a Fourier transform and a correlation. }
program Spectra;

const
  SampleCount = 4096;
  LagCount = 64;

type
  Complex = record
    re, im: Extended;
  end;

var
  samples: array[0..SampleCount - 1] of Extended;
  bins, roots: array[0..SampleCount - 1] of Complex;

function ComputeAcceleration(position, velocity, damping: Extended): Extended;
begin
  ComputeAcceleration := damping * (1 - position * position) * velocity - position;
end;

procedure SampleOscillator(damping, step: Extended);
var
  index: Longint;
  position, velocity, middleVelocity, middlePosition: Extended;
begin
  position := 0.3;
  velocity := 0;
  for index := 0 to SampleCount - 1 do
  begin
    middlePosition := position + step / 2 * velocity;
    middleVelocity := velocity + step / 2 * ComputeAcceleration(position, velocity, damping);
    position := position + step * middleVelocity;
    velocity := velocity + step * ComputeAcceleration(middlePosition, middleVelocity, damping);
    samples[index] := position;
  end;
end;

{ Leaves the bins in bit-reversed order. }
procedure TransformSamples;
var
  index, half, start, offset: Longint;
  re, im: Extended;
begin
  for index := 0 to SampleCount - 1 do
  begin
    bins[index].re := samples[index];
    bins[index].im := 0;
  end;
  half := SampleCount div 2;
  while half > 0 do
  begin
    start := 0;
    while start < SampleCount do
    begin
      for offset := 0 to half - 1 do
      begin
        index := start + offset;
        re := bins[index].re - bins[index + half].re;
        im := bins[index].im - bins[index + half].im;
        bins[index].re := bins[index].re + bins[index + half].re;
        bins[index].im := bins[index].im + bins[index + half].im;
        bins[index + half].re := re * roots[half + offset].re - im * roots[half + offset].im;
        bins[index + half].im := re * roots[half + offset].im + im * roots[half + offset].re;
      end;
      start := start + 2 * half;
    end;
    half := half div 2;
  end;
end;

{ The roots for butterflies of width `half` start at index `half`. Halving the angle needs only Sqrt. }
procedure ComputeRoots;
var
  half, offset: Longint;
  cosine, sine: Extended;
begin
  roots[1].re := 1;
  cosine := 0;
  sine := -1;
  half := 2;
  while half < SampleCount do
  begin
    roots[half].re := 1;
    for offset := half + 1 to 2 * half - 1 do
    begin
      roots[offset].re := roots[offset - 1].re * cosine - roots[offset - 1].im * sine;
      roots[offset].im := roots[offset - 1].re * sine + roots[offset - 1].im * cosine;
    end;
    cosine := Sqrt((1 + cosine) / 2);
    sine := sine / (2 * cosine);
    half := 2 * half;
  end;
end;

function SumMagnitudes: Extended;
var
  index: Longint;
  sum: Extended;
begin
  sum := 0;
  for index := 0 to SampleCount - 1 do
    sum := sum + Sqrt(Sqr(bins[index].re) + Sqr(bins[index].im));
  SumMagnitudes := sum;
end;

function Correlate(lag: Longint): Extended;
var
  index: Longint;
  sum: Extended;
begin
  sum := 0;
  for index := lag to SampleCount - 1 do
    sum := sum + samples[index] * samples[index - lag];
  Correlate := sum / (SampleCount - lag);
end;

var
  run: Longint;
  magnitude, correlation: Extended;
begin
  ComputeRoots;
  magnitude := 0;
  correlation := 0;
  for run := 1 to 1500 do
  begin
    SampleOscillator(run * 0.002, 0.013);
    TransformSamples;
    magnitude := magnitude + SumMagnitudes;
    correlation := correlation + Correlate(run mod LagCount);
  end;
  WriteLn(magnitude, correlation);
end.
