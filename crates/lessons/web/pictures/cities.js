// The map. A state is the route so far: 1-->2-->5. The cities stand in a ring, which the goal shares
// with the start: one on the left, one on the right.

pictures.cities = (/** @type {{roads: number[][]}} */ { roads }) => {
  const size = roads.length;
  const radius = Math.min(17, 350 / size);
  const places = times(size, (city) => {
    const slot =
      city === size - 1 ? Math.floor(size / 2) : city % 2 ? (city + 1) / 2 : size - city / 2;
    const angle =
      (2 * Math.PI * (size % 2 && city === size - 1 ? Math.ceil(size / 2) : slot)) / size;
    return [-122 * Math.cos(angle), -112 * Math.sin(angle)];
  });
  const all = roads.flatMap((row, from) =>
    row.flatMap((length, to) => (length ? [[from, to]] : [])),
  );
  /** A two-way road is drawn once. */
  const drawn = all.filter(([from, to]) => from < to || roads[to][from] !== roads[from][to]);
  const isSparse = drawn.length <= 20;
  /** @type {(state: string) => number[]} */
  const routeOf = (state) => state.split("-->").map((city) => Number(city) - 1);
  /** @type {(road: number[], share: number) => number[]} */
  const along = ([from, to], share) =>
    places[from].map((start, axis) => start + (places[to][axis] - start) * share);
  /** @type {(road: number[]) => boolean} */
  const isOneWay = ([from, to]) => roads[to][from] !== roads[from][to];
  /** @type {(road: number[]) => SVGElement} */
  const length = (road) => {
    const [x, y] = along(road, isOneWay(road) ? 0.32 : 0.42);
    const text = String(roads[road[0]][road[1]]);
    return words(x, y, text.length > 4 ? 11 : 17, text, "haloed");
  };
  /** @type {(road: number[]) => SVGElement} */
  const arrow = (road) => {
    const [[fromX, fromY], [toX, toY]] = road.map((city) => places[city]);
    const turn = `translate(${toX} ${toY}) rotate(${(Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI})`;
    return svg("path", { d: `M${-radius - 2} 0l-11 -5v10z`, transform: turn, class: "plain" });
  };
  // A web of very many roads would show nothing; then only those out of the present city are drawn.
  /** @type {(city: number) => number[][]} */
  const shownAt = (city) => (drawn.length <= 120 ? drawn : all.filter(([from]) => from === city));
  return {
    label: (state) => String(lastOf(routeOf(state)) + 1),
    rule: ({ state }) => `Go to city ${lastOf(routeOf(state)) + 1}`,
    draw({ state }) {
      const route = routeOf(state);
      const taken = route.slice(1).map((to, index) => [route[index], to]);
      const cost = taken.reduce((sum, [from, to]) => sum + roads[from][to], 0);
      const look = (/** @type {number} */ city) =>
        city === lastOf(route) ? "latest" : route.includes(city) ? "piece" : "plain";
      const web = shownAt(lastOf(route))
        .map(([from, to]) => `M${places[from]}L${places[to]}`)
        .join("");
      return drawing(-146, -132, 292, 294, [
        svg("path", { d: web, class: isSparse ? "road" : "thin" }),
        line(
          route.slice(0, -1).map((city) => places[city]),
          "route",
        ),
        line(
          route.slice(-2).map((city) => places[city]),
          "latest route",
        ),
        ...(isSparse ? drawn.filter(isOneWay).map(arrow) : []),
        ...(isSparse ? drawn : size <= 16 ? taken : []).map(length),
        disc(lastOf(places)[0], lastOf(places)[1], radius + 5, "target"),
        ...places.flatMap(([x, y], city) => [
          disc(x, y, radius, look(city)),
          words(x, y, radius * 1.15, city + 1),
        ]),
        words(0, 149, 19, `cost ${cost.toLocaleString("en")}`),
      ]);
    },
  };
};
