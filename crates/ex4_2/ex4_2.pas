{ N coins show heads. A move holds one coin still and turns all the others.
  Make them all tails in the fewest moves.
  Up to 20 coins, a blind breadth-first search over rows of coins finds the way.
  Its answers show a pattern, the short method, which serves for any N. }
program ex4_2;

{$mode objfpc}{$H+}

{ ---- Database ---- }

const
  MaxBlindCoins = 20; { each further coin doubles the search }
  AllHeads = 0;
  NoParent = 0;

type
  { A row of coins as bits: bit 0 is the first coin, and 1 means tails. }
  TRow = Integer;
  TNode = record
    Row: TRow;
    Parent: Integer; { its place in the queue }
    Held: Integer; { the coin held still on the way from the parent }
  end;

var
  CoinCount: Integer;
  AllTails: TRow;
  Queue: array[1..1 shl MaxBlindCoins] of TNode;
  Head: Integer = 0; { the last node expanded }
  Tail: Integer = 0; { the last node added }
  Seen: array[0..1 shl MaxBlindCoins - 1] of Boolean;

procedure AddNode(Row: TRow; Parent, Held: Integer);
begin
  Inc(Tail);
  Queue[Tail].Row := Row;
  Queue[Tail].Parent := Parent;
  Queue[Tail].Held := Held;
  Seen[Row] := True;
end;

{ ---- Input ---- }

procedure ReadInput;
begin
  Read(CoinCount);
end;

{ ---- Output ---- }

var
  OutputBuffer: array[1..65536] of Char;

{ Long answers print much faster in large pieces. }
procedure BufferOutput;
begin
  SetTextBuf(Output, OutputBuffer);
end;

var
  Picture: string; { the row last printed: '*' is heads and 'o' is tails }
  Step: Integer;

procedure PrintStart;
begin
  Picture := StringOfChar('*', CoinCount);
  Step := 0;
  WriteLn('step', Step:4, ':', Picture);
end;

procedure PrintMove(Held: Integer);
var
  Coin: Integer;
begin
  for Coin := 1 to CoinCount do
    if Coin <> Held then
      if Picture[Coin] = '*' then
        Picture[Coin] := 'o'
      else
        Picture[Coin] := '*';
  Inc(Step);
  WriteLn('step', Step:4, ':', Picture);
end;

procedure PrintPath(Node: Integer);
begin
  if Queue[Node].Parent = NoParent then
    PrintStart
  else
  begin
    PrintPath(Queue[Node].Parent);
    PrintMove(Queue[Node].Held);
  end;
end;

{ ---- Rules ---- }

{ Turns every coin, then turns the held one back. }
function TurnAllBut(Held: Integer; Row: TRow): TRow;
begin
  Result := Row xor AllTails xor (1 shl (Held - 1));
end;

{ ---- Control strategy ---- }

{ Adds the node's new children to the queue. True if one is the goal. }
function Expand(Node: Integer): Boolean;
var
  Held: Integer;
  Child: TRow;
begin
  for Held := 1 to CoinCount do
  begin
    Child := TurnAllBut(Held, Queue[Node].Row);
    if Seen[Child] then
      Continue; { reject }
    AddNode(Child, Node, Held); { child }
    if Child = AllTails then
      Exit(True);
  end;
  Result := False;
end;

procedure Search;
var
  Found: Boolean;
begin
  AllTails := (1 shl CoinCount) - 1;
  AddNode(AllHeads, NoParent, 0);
  Found := False;
  while not Found and (Head < Tail) do
  begin
    Inc(Head);
    Found := Expand(Head); { expand }
  end;
  if Found then
    PrintPath(Tail) { answer }
  else
    WriteLn('No answer!');
end;

{ Even N: hold each coin once, so that each turns N - 1 times, an odd number.
  Odd N: a move turns an even number of coins, so tails are never N. }
procedure ShortMethod;
var
  Held: Integer;
begin
  if Odd(CoinCount) then
    WriteLn('No answer!')
  else
  begin
    PrintStart;
    for Held := 1 to CoinCount do
      PrintMove(Held);
  end;
end;

begin
  BufferOutput;
  ReadInput;
  if CoinCount <= MaxBlindCoins then
    Search
  else
    ShortMethod;
end.
