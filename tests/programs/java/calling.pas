{ Constructors, members, overloads, arrays, generics and exceptions of the JDK. fpc rejects it. }
program Calling;
{$mode objfpc}{$H+}
uses SysUtils, java.math, java.util, java.io, java.time, java.nio.charset, java.awt;
var
  N: BigInteger;
  Bits: BitSet;
  Names: ArrayList<string>;
  Ages: Map<string, Integer>;
  Wide: TreeMap<Int64, java.util.List<Double>>;
  Entry: Map.Entry<string, Integer>;
  Builder: StringBuilder;
  Reader: BufferedReader;
  Dice: Random;
  Day: DayOfWeek;
  Any: &Object;
  Spot: Point;
  Numbers: array of Integer;
  Words: array[1..3] of string = ('pear', 'apple', 'fig');
  Buffer: array[0..3] of Byte;
  S: string;
  I: Integer;
begin
  N := BigInteger.ONE;
  for I := 1 to 25 do
    N := N.multiply(BigInteger.valueOf(I));
  S := N.toString;
  WriteLn(S, ' ', Length(N.toString(16)), ' ', N.&mod(BigInteger.TEN.pow(7)));
  Bits := BitSet.Create(64);
  Bits.&set(3);
  Bits.&set(5, 8);
  WriteLn(Bits, ' ', Bits.cardinality);

  Names := ArrayList<string>.Create;
  Names.add('zoë');
  Names.add('b');
  Names.add(0, 'first');
  Collections.sort(Names);
  for S in Names do
    Write(S, '/', Length(S), ' ');
  WriteLn(Names.get(2).toUpperCase, ' ', Names.get(2).codePointAt(2), ' ', Names.contains('b'));
  Ages := TreeMap<string, Integer>.Create;
  Ages.put('ann', 30);
  Ages.put('bob', Ages.get('ann') + 1);
  for Entry in Ages.entrySet do
    Write(Entry.getKey, '=', Entry.getValue, ' ');
  WriteLn(Ages.get('eve') = nil, ' ', Ages.get('bob') = nil);
  Wide := TreeMap<Int64, java.util.List<Double>>.Create;
  Wide.put(5, Arrays.asList(1.5, 0.1));
  WriteLn(Wide.get(5).get(1):0:2, ' ', Wide);

  Builder := StringBuilder.Create('x');
  Builder.append(1).append('c').append(2.5).append(True).append(Int64(1) shl 40);
  WriteLn(Builder.length, ' ', Builder.reverse.toString);
  WriteLn(String.format('%d-%s-%.1f', I + 1, 'two', 3.0), ' ', String.join('+', Names));
  WriteLn(Integer.parseInt('42') + Integer.MAX_VALUE, ' ', Math.max(2, 7), ' ', Math.PI:0:3, ' ', Long.toHexString(255));
  System.out.println('from Java');
  Dice := Random.Create(42);
  WriteLn(Dice.nextInt(100), ' ', Random(1));

  Numbers := [3, 1, 2];
  Insert(0, Numbers, 3);
  Arrays.sort(Numbers);
  Arrays.sort(Words);
  WriteLn(Arrays.toString(Numbers), ' ', Words[1], ' ', Length(Arrays.copyOf(Numbers, 7)));
  for S in java.lang.String('a,b').split(',') do
    Write(S, ' ');
  ByteArrayInputStream.Create(java.lang.String('AB').getBytes(StandardCharsets.UTF_8)).read(Buffer);
  WriteLn(Buffer[1]);

  Day := LocalDate.&of(2024, 2, 29).getDayOfWeek;
  WriteLn(Day, ' ', Day = DayOfWeek.THURSDAY, ' ', Length(DayOfWeek.values), ' ', Day.ordinal);
  Spot := Point.Create(1, 2);
  Spot.x := Spot.y + 5;
  WriteLn(Spot.x, ' ', Duration.ZERO.isZero, ' ', LocalTime.MAX.getHour, ' ', BigDecimal.ONE.max(BigDecimal.TEN));
  Any := 'text';
  WriteLn(Any is java.lang.String, ' ', Any is BigInteger, ' ', string(Any));
  Any := 7;
  WriteLn(Integer(Any) + 1, ' ', Any.getClass.getName);

  Reader := BufferedReader.Create(StringReader.Create('one' + LineEnding + LineEnding));
  while Reader.readLine <> nil do
    Write('line ');
  WriteLn;
  try
    Integer.parseInt('x');
  except
    on E: IOException do WriteLn('wrong handler');
    on E: IllegalArgumentException do WriteLn(E.getMessage);
  end;
  try
    try
      N.divide(BigInteger.ZERO);
    finally
      Write('finally ');
    end;
  except
    on E: Exception do WriteLn(E.ClassName, ' ', E.Message);
  end;
  try
    try
      raise IOException.Create('own');
    except
      raise;
    end;
  except
    on E: Throwable do WriteLn(E);
  end;
  Names.get(9);
end.
