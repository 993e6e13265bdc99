{ Put N queens on an N by N board so that no two attack each other.
  Backtracking: every row holds one queen. Try each safe column of this row,
  fill the rows below, then lift the queen and try the next column. }
program ex4_5;

{$mode objfpc}{$H+}

{ ---- Database ---- }

const
  MaxSize = 32;

var
  Size: Integer;
  QueenColumn: array[1..MaxSize] of Integer; { by row }
  ColumnTaken: array[1..MaxSize] of Boolean;
  { Row + Column is the same all along a rising diagonal, and Row - Column
    along a falling one. }
  RisingTaken: array[2..2 * MaxSize] of Boolean;
  FallingTaken: array[1 - MaxSize..MaxSize - 1] of Boolean;
  AnswerCount: Int64 = 0;

{ ---- Input ---- }

procedure ReadInput;
begin
  Read(Size);
end;

{ ---- Output ---- }

var
  OutputBuffer: array[1..65536] of Char;

{ Long answers print much faster in large pieces. }
procedure BufferOutput;
begin
  SetTextBuf(Output, OutputBuffer);
end;

procedure PrintAnswer;
var
  Row: Integer;
  Line: string;
begin
  Inc(AnswerCount);
  WriteLn('Answer (', AnswerCount, '):');
  Line := StringOfChar('o', Size);
  for Row := 1 to Size do
  begin
    Line[QueenColumn[Row]] := '*';
    WriteLn(Line);
    Line[QueenColumn[Row]] := 'o';
  end;
end;

{ ---- Rules ---- }

function IsAttacked(Row, Column: Integer): Boolean;
begin
  Result := ColumnTaken[Column] or RisingTaken[Row + Column] or
    FallingTaken[Row - Column];
end;

procedure PlaceQueen(Row, Column: Integer);
begin
  QueenColumn[Row] := Column;
  ColumnTaken[Column] := True;
  RisingTaken[Row + Column] := True;
  FallingTaken[Row - Column] := True;
end;

procedure LiftQueen(Row, Column: Integer);
begin
  ColumnTaken[Column] := False;
  RisingTaken[Row + Column] := False;
  FallingTaken[Row - Column] := False;
end;

{ ---- Control strategy ---- }

{ Fills this row and all below it. }
procedure Search(Row: Integer);
var
  Column: Integer;
begin
  if Row > Size then
  begin
    PrintAnswer; { answer }
    Exit;
  end;
  for Column := 1 to Size do { expand }
  begin
    if IsAttacked(Row, Column) then
      Continue; { reject }
    PlaceQueen(Row, Column); { try }
    Search(Row + 1); { recurse }
    LiftQueen(Row, Column); { undo }
  end;
end;

begin
  BufferOutput;
  ReadInput;
  Search(1);
  if AnswerCount = 0 then
    WriteLn('No answer!');
end.
