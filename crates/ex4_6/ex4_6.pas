{ List every way to cover a board with dominoes.
  Backtracking: some domino must cover the first empty cell, and it can only
  reach down or to the right. Try both, and lift each again afterwards. }
program ex4_6;

{$mode objfpc}{$H+}

{ ---- Database ---- }

const
  MaxSide = 16;
  Empty = 0;

var
  Rows, Columns: Integer;
  Board: array[1..MaxSide, 1..MaxSide] of Integer; { the domino on each cell }
  AnswerCount: Int64 = 0;

{ ---- Input ---- }

{ One number for a square board, or two for rows and columns. }
procedure ReadInput;
begin
  Read(Rows);
  if SeekEoln then
    Columns := Rows
  else
    Read(Columns);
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
  Row, Column: Integer;
begin
  Inc(AnswerCount);
  WriteLn('Answer (', AnswerCount, '):');
  for Row := 1 to Rows do
  begin
    for Column := 1 to Columns do
      Write(Board[Row, Column]:5);
    WriteLn;
  end;
end;

{ ---- Rules ---- }

type
  TDirection = (Vertical, Horizontal);

const
  { From a domino's first cell to its second. }
  RowStep: array[TDirection] of Integer = (1, 0);
  ColumnStep: array[TDirection] of Integer = (0, 1);

{ Moves on by rows to the first empty cell. There must be one. }
procedure FindEmptyCell(var Row, Column: Integer);
begin
  while Board[Row, Column] <> Empty do
    if Column < Columns then
      Inc(Column)
    else
    begin
      Inc(Row);
      Column := 1;
    end;
end;

{ Is there room for the second half of a domino that starts here? }
function Fits(Row, Column: Integer; Direction: TDirection): Boolean;
begin
  Inc(Row, RowStep[Direction]);
  Inc(Column, ColumnStep[Direction]);
  Result := (Row <= Rows) and (Column <= Columns) and
    (Board[Row, Column] = Empty);
end;

procedure Cover(Row, Column: Integer; Direction: TDirection; Domino: Integer);
begin
  Board[Row, Column] := Domino;
  Board[Row + RowStep[Direction], Column + ColumnStep[Direction]] := Domino;
end;

{ ---- Control strategy ---- }

{ Lays this domino and all later ones. Cells before (Row, Column) are full. }
procedure Search(Domino, Row, Column: Integer);
var
  Direction: TDirection;
begin
  if 2 * Domino > Rows * Columns then
  begin
    PrintAnswer; { answer }
    Exit;
  end;
  FindEmptyCell(Row, Column);
  for Direction := Vertical to Horizontal do { expand }
  begin
    if not Fits(Row, Column, Direction) then
      Continue; { reject }
    Cover(Row, Column, Direction, Domino); { try }
    Search(Domino + 1, Row, Column); { recurse }
    Cover(Row, Column, Direction, Empty); { undo }
  end;
end;

begin
  BufferOutput;
  ReadInput;
  { A domino covers two cells, so an odd board needs no search. }
  if Odd(Rows * Columns) then
    WriteLn('No answer!')
  else
    Search(1, 1, 1);
end.
