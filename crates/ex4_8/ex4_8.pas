{ List the routes from city 1 to city N that repeat no city, cheapest first.
  Backtracking finds them in the order of their cities, entering a city only
  if N can still be reached from it. A sort by cost then keeps ties in order. }
program ex4_8;

{$mode objfpc}{$H+}

{ ---- Database ---- }

const
  MaxCities = 64;
  NoRoad = 0;

type
  TCities = set of 1..MaxCities;
  TRoute = record
    Cost: Int64;
    FirstStop: Integer; { where its cities begin in Stops }
  end;

var
  CityCount: Integer; { also the number of the goal }
  Road: array[1..MaxCities, 1..MaxCities] of Integer; { from, to }
  Path: array[1..MaxCities] of Byte; { the route being built }
  PathLength: Integer = 0;
  Visited: TCities = []; { the cities of Path }
  Routes: array of TRoute; { the finished routes }
  RouteCount: Integer = 0;
  Stops: array of Byte; { their cities, one route after another }
  StopCount: Integer = 0;

procedure SaveRoute(Cost: Int64);
begin
  if RouteCount = Length(Routes) then
    SetLength(Routes, 2 * Length(Routes) + 1);
  if StopCount + PathLength > Length(Stops) then
    SetLength(Stops, 2 * Length(Stops) + MaxCities);
  Routes[RouteCount].Cost := Cost;
  Routes[RouteCount].FirstStop := StopCount;
  Inc(RouteCount);
  Move(Path, Stops[StopCount], PathLength);
  Inc(StopCount, PathLength);
end;

{ ---- Input ---- }

procedure ReadInput;
var
  City, Next: Integer;
begin
  Read(CityCount);
  for City := 1 to CityCount do
    for Next := 1 to CityCount do
      Read(Road[City, Next]);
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
  Merged: array of TRoute; { working space for the sort }

{ Merge sort by cost: sorts each half, then takes from the cheaper front.
  A tie goes to the left half, so equal costs stay in the order found. }
procedure SortRoutes(First, Last: Integer);
var
  Middle, Left, Right, Place: Integer;
begin
  if First >= Last then
    Exit;
  Middle := (First + Last) div 2;
  SortRoutes(First, Middle);
  SortRoutes(Middle + 1, Last);
  Left := First;
  Right := Middle + 1;
  for Place := First to Last do
    if (Right > Last) or
      ((Left <= Middle) and (Routes[Left].Cost <= Routes[Right].Cost)) then
    begin
      Merged[Place] := Routes[Left];
      Inc(Left);
    end
    else
    begin
      Merged[Place] := Routes[Right];
      Inc(Right);
    end;
  for Place := First to Last do
    Routes[Place] := Merged[Place];
end;

procedure PrintRoutes;
var
  Route, Stop: Integer;
begin
  SetLength(Merged, RouteCount);
  SortRoutes(0, RouteCount - 1);
  for Route := 0 to RouteCount - 1 do
  begin
    Write(Route + 1, ' ');
    Stop := Routes[Route].FirstStop;
    while Stops[Stop] <> CityCount do
    begin
      Write(Stops[Stop], '-->');
      Inc(Stop);
    end;
    WriteLn(CityCount, ' cost=', Routes[Route].Cost);
  end;
end;

{ ---- Rules ---- }

{ Marks this city, and all that can reach it through unvisited cities. }
procedure MarkWaysTo(City: Integer; var Marked: TCities);
var
  Before: Integer;
begin
  Include(Marked, City);
  for Before := 1 to CityCount do
    if (Road[Before, City] <> NoRoad) and not (Before in Visited) and
      not (Before in Marked) then
      MarkWaysTo(Before, Marked);
end;

procedure Enter(City: Integer);
begin
  Inc(PathLength);
  Path[PathLength] := City;
  Include(Visited, City);
end;

procedure Leave(City: Integer);
begin
  Dec(PathLength);
  Exclude(Visited, City);
end;

{ ---- Control strategy ---- }

{ Finishes, in every way, the path that has reached this city at this cost. }
procedure Search(City: Integer; Cost: Int64);
var
  Next: Integer;
  Useful: TCities; { unvisited, and with a way on to the goal }
begin
  if City = CityCount then
  begin
    SaveRoute(Cost); { answer }
    Exit;
  end;
  Useful := [];
  MarkWaysTo(CityCount, Useful);
  for Next := 1 to CityCount do { expand }
    if Road[City, Next] <> NoRoad then
    begin
      if not (Next in Useful) then
        Continue; { reject }
      Enter(Next); { try }
      Search(Next, Cost + Road[City, Next]); { recurse }
      Leave(Next); { undo }
    end;
end;

begin
  BufferOutput;
  ReadInput;
  Enter(1);
  Search(1, 0);
  if RouteCount = 0 then
    WriteLn('No answer!')
  else
    PrintRoutes;
end.
