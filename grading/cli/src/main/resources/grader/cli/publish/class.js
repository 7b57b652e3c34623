"use strict";
const PAGE = 200;
const byId = id => document.getElementById(id);
const fold = text => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const number = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: false });
const table = byId("map");
const groupChoice = byId("group");
const questions = [...table.querySelectorAll(".question")].map(heading => heading.dataset);
const students = JSON.parse(byId("rows").textContent);
students.forEach((student, rank) => Object.assign(student, { rank, words: fold(student.name + " " + student.submission) }));
let sortedBy = table.querySelector("[aria-sort]");
let limit = PAGE;

function add(parent, tag, text, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function shade(points, max) {
  return points === max ? "lost0" : points === 0 ? "lost3" : 2 * points >= max ? "lost1" : "lost2";
}

function row(student) {
  const line = document.createElement("tr");
  const name = Object.assign(add(line, "th", "", "name"), { scope: "row", title: student.submission });
  if (student.href) {
    add(name, "a", student.name).href = student.href;
  } else {
    name.textContent = student.name;
  }
  if (student.group) {
    add(name, "small", " " + groupChoice.options[student.group].text);
  }
  const mark = add(line, "td", student.points.length ? number.format(student.points[0] / 100) : "", "mark");
  if (student.points.length <= 1) {
    add(line, "td", student.status, "unmarked").colSpan = questions.length;
    return line;
  }
  if (student.status) {
    add(mark, "small", " " + student.status);
  }
  for (const question of questions) {
    const points = student.points[question.index];
    const text = number.format(points / 100);
    add(line, "td", text, shade(points, Number(question.max))).title =
      `${question.label} ${text} / ${number.format(question.max / 100)}`;
  }
  return line;
}

// Students without those points come last, whichever the direction.
function order(one, other) {
  const sign = sortedBy.ariaSort === "ascending" ? 1 : -1;
  const index = sortedBy.dataset.index;
  const [a, b] = [one, other].map(student => (index ? student.points[index] : student.rank));
  return (a === undefined) - (b === undefined) || sign * (a - b) || one.rank - other.rank;
}

function draw() {
  const group = groupChoice.selectedIndex;
  const words = fold(byId("search").value).split(/\s+/);
  const found = students
    .filter(student => (!group || student.group === group) && words.every(word => student.words.includes(word)))
    .sort(order);
  table.tBodies[0].replaceChildren(...found.slice(0, limit).map(row));
  byId("count").textContent = `${Math.min(limit, found.length)} / ${found.length}`;
  byId("more").hidden = found.length <= limit;
  document.querySelectorAll("[data-overview]").forEach(part => (part.hidden = part.dataset.overview - 1 !== group));
}

function drawUpTo(rows) {
  limit = rows;
  draw();
}

table.tHead.addEventListener("click", event => {
  const heading = event.target.closest("th[scope=col]");
  if (heading) {
    const direction = heading === sortedBy && heading.ariaSort === "ascending" ? "descending" : "ascending";
    sortedBy.removeAttribute("aria-sort");
    sortedBy = heading;
    heading.ariaSort = direction;
    drawUpTo(PAGE);
  }
});
byId("search").addEventListener("input", () => drawUpTo(PAGE));
groupChoice.addEventListener("change", () => drawUpTo(PAGE));
byId("more").addEventListener("click", () => drawUpTo(2 * limit));
addEventListener("beforeprint", () => drawUpTo(students.length));
// Coming back from a report, the browser restores the search and the group after this script has run.
addEventListener("pageshow", draw);
draw();
