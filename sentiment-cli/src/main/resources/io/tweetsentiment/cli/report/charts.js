
// Draws each element that has data-chart and data-values. Text reaches the page only by .text().
(() => {
  const FEWEST_TWEETS = 5;
  const MOST_MARKS = 60;
  const percent = d3.format(".0%");
  const number = d3.format(",");
  const periods = {
    hour: { step: d3.utcHour, name: d3.utcFormat("%-d %b %Y, %H:%M") },
    day: { step: d3.utcDay, name: d3.utcFormat("%-d %b %Y") },
    week: { step: d3.utcMonday, name: d3.utcFormat("Week of %-d %b %Y") },
    month: { step: d3.utcMonth, name: d3.utcFormat("%B %Y") },
  };
  const symbols = {
    very_negative: d3.symbolDiamond,
    negative: d3.symbolSquare,
    positive: d3.symbolCircle,
    very_positive: d3.symbolTriangle,
  };

  const add = (parent, tag, attributes) => set(parent.append(tag), attributes);
  const each = (parent, tag, data, attributes) =>
    set(parent.selectAll().data(data).join(tag), attributes);
  const set = (nodes, attributes) =>
    Object.entries(attributes).reduce((n, [name, value]) => n.attr(name, value), nodes);

  function shareAxis(svg, y, left, right) {
    add(svg, "g", { transform: `translate(${left},0)` }).call(
      d3.axisLeft(y).tickValues([0, 0.25, 0.5, 0.75, 1]).tickFormat(percent).tickSize(left - right));
  }

  function timeAxis(x, period, first, last, count) {
    const { step } = periods[period];
    const starts = step.count(first, last) + 1;
    const every = Math.ceil(starts / count);
    const ticks = period === "week" || every === 1
      ? d3.range(0, starts, every).map((i) => step.offset(first, i))
      : x.ticks(count).filter((tick) => +step.floor(tick) === +tick);
    const monthly = period === "month" || last - first > 300 * 864e5;
    const midnight = (tick) => +d3.utcDay(tick) === +tick;
    const hour = (i) => (i === 0 && !ticks.some(midnight) ? "%-d %b %H:%M" : "%H:%M");
    const format = (tick, i) => d3.utcFormat(monthly ? "%b %Y" : midnight(tick) ? "%-d %b" : hour(i))(tick);
    return d3.axisBottom(x).tickValues(ticks).tickFormat(format).tickSize(4);
  }

  function trend(svg, width, { period, first, last, classes, points }) {
    const { step, name } = periods[period];
    const [left, right, bottom, floor] = [36, width - 8, 150, 176];
    const length = step.offset(first, 1) - first;
    const x = d3.scaleUtc([first - length / 2, last + length / 2], [left, right]);
    const y = d3.scaleLinear([0, 1], [bottom, 10]);
    const slot = Math.max(1, x(first + length) - x(first));
    const most = d3.max(points, (p) => p.count) ?? 0;
    const tall = d3.scaleLinear([0, most], [0, 18]);

    shareAxis(svg, y, left, right);
    add(svg, "g", { transform: `translate(0,${floor})` })
      .call(timeAxis(x, period, first, last, Math.floor(width / (period === "hour" ? 95 : 70))));
    add(svg, "text", { x: right, y: 2, "text-anchor": "end" })
      .text(`up to ${number(most)} tweet${most === 1 ? "" : "s"} per ${period}`);
    const thickness = Math.min(24, Math.max(1, slot * 0.7));
    each(svg, "rect", points, {
      class: "volume", x: (p) => x(p.time) - thickness / 2, width: thickness,
      y: (p) => floor - Math.max(1, tall(p.count)), height: (p) => Math.max(1, tall(p.count)),
    });

    // A line joins only neighbouring periods that both have enough tweets.
    const runs = [];
    for (const point of points.filter((p) => p.count >= FEWEST_TWEETS)) {
      const run = runs[runs.length - 1];
      if (run && point.time - run[run.length - 1].time < 1.5 * length) run.push(point);
      else runs.push([point]);
    }
    const alone = runs.filter((run) => run.length === 1).flat();
    const few = points.filter((p) => p.count < FEWEST_TWEETS);
    const marked = slot * MOST_MARKS >= right - left ? points : [...alone, ...few];

    classes.forEach((sentiment, c) => {
      const g = add(svg, "g", { class: sentiment });
      const at = (p) => x(p.time);
      const [share, lower, upper] = [0, 1, 2].map((i) => (p) => y(p.shares[c][i] ?? p.shares[c][0]));
      each(g, "path", runs, { class: "band", d: d3.area(at, lower, upper) });
      each(g, "line", alone, { class: "whisker", "stroke-width": 3, x1: at, x2: at, y1: lower, y2: upper });
      each(g, "path", runs, { class: "line", d: d3.line(at, share) });
      each(g, "path", marked, {
        class: (p) => (p.count < FEWEST_TWEETS ? "mark faint" : "mark"),
        d: d3.symbol(symbols[sentiment], slot > 20 ? 36 : 14),
        transform: (p) => `translate(${at(p)},${share(p)})`,
      });
    });

    const describe = ([share, ...ends], c) =>
      `${classes[c].replace("_", " ")} ${percent(share)}`
      + (ends.length ? ` (${ends.map(percent).join(" to ")})` : "");
    each(svg, "rect", points, { class: "hover", x: (p) => x(p.time) - slot / 2, width: slot, height: floor })
      .append("title")
      .text((p) => [name(p.time), `tweets: ${number(p.count)}`, ...p.shares.map(describe)].join("\n"));
    return floor + 20;
  }

  // A plane from 0 to 100% each way, on whose diagonal the model is right.
  function plane(svg, width, across, up) {
    const [left, right] = [48, width - 14];
    const bottom = 10 + Math.min(right - left, 250);
    const x = d3.scaleLinear([0, 1], [left, right]);
    const y = d3.scaleLinear([0, 1], [bottom, 10]);
    const ticks = width > 260 ? [0, 0.25, 0.5, 0.75, 1] : [0, 0.5, 1];
    shareAxis(svg, y, left, right);
    add(svg, "g", { transform: `translate(0,${bottom})` })
      .call(d3.axisBottom(x).tickValues(ticks).tickFormat(percent).tickSize(10 - bottom).tickPadding(7));
    add(svg, "line", { class: "diagonal", x1: x(0), y1: y(0), x2: x(1), y2: y(1) });
    add(svg, "text", { x: x(0.5), y: bottom + 32, "text-anchor": "middle" }).text(across);
    add(svg, "text", { transform: `translate(9,${y(0.5)}) rotate(-90)`, "text-anchor": "middle" }).text(up);
    return { x, y, height: bottom + 38 };
  }

  function reliability(svg, width, bins) {
    const { x, y, height } = plane(svg, width, "Confidence", "Right");
    const radius = d3.scaleSqrt([0, d3.max(bins, (bin) => bin.count)], [2, 8]);
    const [cx, cy] = [(bin) => x(bin.confidence), (bin) => y(bin.accuracy)];
    add(svg, "path", { class: "line", d: d3.line(cx, cy)(bins) });
    each(svg, "circle", bins, { class: "mark", cx, cy, r: (bin) => radius(bin.count) })
      .append("title")
      .text((b) => `tweets: ${number(b.count)}\nconfidence ${percent(b.confidence)}\nright ${percent(b.accuracy)}`);
    return height;
  }

  function scatter(svg, width, topics) {
    const { x, y, height } = plane(svg, width, "True", "Estimated");
    const cx = (topic) => x(topic.truth);
    each(svg, "line", topics.filter((topic) => topic.interval.length), {
      class: "whisker", x1: cx, x2: cx, y1: (t) => y(t.interval[0]), y2: (t) => y(t.interval[1]),
    });
    each(svg, "circle", topics, { class: "mark", cx, cy: (t) => y(t.estimate), r: topics.length > 20 ? 2.2 : 4 })
      .append("title")
      .text((t) => `${t.name}\ntrue ${percent(t.truth)}\nestimated ${percent(t.estimate)}`);
    return height;
  }

  // Charts are drawn at their real width, so that their text keeps its size on a phone.
  const widths = new Map();
  function draw() {
    const charts = [...document.querySelectorAll("[data-chart]")]
      .filter((element) => !element.closest("details:not([open])"))
      .map((element) => [element, element.clientWidth]);
    for (const [element, width] of charts) {
      if (width === 0 || widths.get(element) === width) continue;
      widths.set(element, width);
      const svg = d3.create("svg");
      const chart = { trend, reliability, scatter }[element.dataset.chart];
      svg.attr("viewBox", [0, 0, width, chart(svg, width, JSON.parse(element.dataset.values))]);
      element.replaceChildren(svg.node());
    }
  }

  function unfold() {
    document.getElementById(location.hash.slice(1))?.closest("details")?.setAttribute("open", "");
  }

  addEventListener("resize", draw);
  addEventListener("toggle", draw, true);
  addEventListener("hashchange", unfold);
  matchMedia("print").addEventListener("change", draw);
  unfold();
  draw();
})();
