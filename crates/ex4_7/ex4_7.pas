{ A knight goes from (0,0) to the far corner, always jumping to the right.
  List its routes. Backtracking tries the four jumps from each square. A table
  of the squares that can reach the corner keeps it out of every dead end. }
program ex4_7;

{$mode objfpc}{$H+}

{ ---- Database ---- }

const
  MaxSide = 80;

type
  TSquare = record
    X, Y: Integer;
  end;

const
  Origin: TSquare = (X: 0; Y: 0);

var
  Corner: TSquare;
  ReachesCorner: array[0..MaxSide, 0..MaxSide] of Boolean; { by X, then Y }
  Route: array[1..MaxSide] of TSquare; { where each jump has landed }
  JumpCount: Integer = 0;
  AnswerCount: Int64 = 0;

{ ---- Input ---- }

procedure ReadInput;
begin
  Read(Corner.X, Corner.Y);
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
  Step: Integer;
begin
  Inc(AnswerCount);
  Write('(0,0)');
  for Step := 1 to JumpCount do
    Write('->(', Route[Step].X, ',', Route[Step].Y, ')');
  WriteLn(AnswerCount:5);
end;

{ ---- Rules ---- }

const
  XStep: array[1..4] of Integer = (2, 1, 2, 1);
  YStep: array[1..4] of Integer = (1, 2, -1, -2);

function Jump(X, Y, Rule: Integer): TSquare;
begin
  Result.X := X + XStep[Rule];
  Result.Y := Y + YStep[Rule];
end;

{ Is the square on the board, with a way on to the corner? }
function IsUseful(Square: TSquare): Boolean;
begin
  Result := (Square.X <= Corner.X) and (Square.Y >= 0) and
    (Square.Y <= Corner.Y) and ReachesCorner[Square.X, Square.Y];
end;

{ Works from right to left, so the square that a jump lands on is settled. }
procedure MarkUsefulSquares;
var
  X, Y, Rule: Integer;
begin
  ReachesCorner[Corner.X, Corner.Y] := True;
  for X := Corner.X - 1 downto 0 do
    for Y := 0 to Corner.Y do
      for Rule := 1 to 4 do
        if IsUseful(Jump(X, Y, Rule)) then
          ReachesCorner[X, Y] := True;
end;

procedure ExtendRoute(Square: TSquare);
begin
  Inc(JumpCount);
  Route[JumpCount] := Square;
end;

procedure ShortenRoute;
begin
  Dec(JumpCount);
end;

{ ---- Control strategy ---- }

{ Finishes, in every way, the route that has come as far as this square. }
procedure Search(Square: TSquare);
var
  Rule: Integer;
  Next: TSquare;
begin
  if (Square.X = Corner.X) and (Square.Y = Corner.Y) then
  begin
    PrintAnswer; { answer }
    Exit;
  end;
  for Rule := 1 to 4 do { expand }
  begin
    Next := Jump(Square.X, Square.Y, Rule);
    if not IsUseful(Next) then
      Continue; { reject }
    ExtendRoute(Next); { try }
    Search(Next); { recurse }
    ShortenRoute; { undo }
  end;
end;

begin
  BufferOutput;
  ReadInput;
  MarkUsefulSquares;
  Search(Origin);
  if AnswerCount = 0 then
    WriteLn('No answer!');
end.
