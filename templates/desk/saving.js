// Changes go to the server one at a time, in order, and wait here until the file has them.
"use strict";

const TYPING_PAUSE = 400;
const PULSE = 350;

const desk = {
  name: new URLSearchParams(location.search).get("name"),
  state: null,
  queue: [], // jobs: a change to make, or a place to go to
  typed: new Map(), // by field: what has been typed and not yet queued
  unsaved: new Set(), // fields whose text the server refused, and which must not be redrawn
  past: [],
  future: [],
  busy: false,
  lastField: null,
};

const waiting = () => desk.queue.length > 0 || desk.typed.size > 0 || desk.unsaved.size > 0;
const isTyping = (field) =>
  desk.typed.has(field) || desk.unsaved.has(field) || desk.queue.some((job) => job.field === field);

// The cursor is taken now: by the time that the change is sent, the teacher may be elsewhere.
function type(field, change) {
  desk.typed.set(field, { field, change, cursor: desk.typed.get(field)?.cursor || desk.state.cursor });
  $("#saved").textContent = words.saving;
  desk.timer ??= setTimeout(submit, TYPING_PAUSE);
}

const moves = (job) =>
  Boolean(job.step || job.through || (job.change ? job.change.do !== "set" && !job.field : job.cursor));

// Until a move is answered the boxes hold another trick's text, so nothing may be typed in them.
function guardBoxes() {
  $("#writing .needs-hand").inert = desk.queue.some((job) => moves(job) && job.change?.do !== "mark");
}

async function allSaved() {
  await submit();
  while (desk.busy) await new Promise((resolve) => setTimeout(resolve, 20));
}

function submit(job) {
  if (job && moves(job) && desk.unsaved.size) {
    if (!confirm(words.dropTyped)) return;
    desk.unsaved.clear();
  }
  clearTimeout(desk.timer);
  desk.timer = null;
  desk.queue.push(...desk.typed.values(), ...(job ? [job] : []));
  desk.typed.clear();
  guardBoxes();
  return work();
}

async function work() {
  if (desk.busy) return;
  desk.busy = true;
  try {
    while (desk.queue.length) await carryOut(desk.queue[0]);
  } catch (error) {
    if (!(error instanceof TypeError && /fetch|network|load/i.test(error.message))) throw error;
    alarm(words.stopped);
    desk.queue = desk.queue.filter((job) => !moves(job)); // the table stays where the boxes are
  } finally {
    desk.busy = false;
    guardBoxes();
    $("#saved").textContent = desk.unsaved.size ? words.notSaved : waiting() ? words.saving : words.saved;
    for (const box of $$("[data-field]")) box.setAttribute("aria-invalid", desk.unsaved.has(box.dataset.field));
  }
}

async function carryOut(job) {
  const before = desk.state;
  const stack = { undo: desk.past, redo: desk.future }[job.through];
  const target = stack?.at(-1);
  const cursor = job.step ? before[job.step] : target?.cursor || job.cursor || before?.cursor;
  if ((stack && !target) || (job.step && !cursor)) return desk.queue.shift();
  const change = target ? { do: "restore", text: target.text } : job.change;
  const reply = change
    ? await ask("/change", { name: desk.name, version: before.version, cursor, change })
    : await ask("/state", { name: desk.name, cursor });

  // What is still to be saved was meant for the text on this page, not for the one just read.
  const overtaken = !change && reply.version && before && reply.version !== before.version;
  const pending = desk.typed.size || desk.unsaved.size || desk.queue.some((other) => other.change);
  if (reply.conflict || (reply.gone && change) || (overtaken && pending)) return settleConflict(reply.gone);
  if (reply.choose) {
    const choice = await choose("#choose");
    if (choice) job.change = { ...change, choice };
    else desk.queue.shift();
    return;
  }
  desk.queue.shift();
  if (reply.refused) {
    if (job.field) desk.unsaved.add(job.field);
    return refuse(reply.refused);
  }
  desk.unsaved.delete(job.field);
  if (overtaken) {
    // To undo now would be to overwrite the other writer.
    desk.past.length = desk.future.length = 0;
  } else if (stack) {
    stack.pop();
    (stack === desk.past ? desk.future : desk.past).push(before);
  } else if (change && reply.version !== before.version) {
    if (!job.field || job.field !== desk.lastField) desk.past.push(before);
    desk.future.length = 0;
  }
  desk.lastField = job.field;
  desk.state = reply;
  draw();
}

async function settleConflict(gone) {
  $("#conflict h2").textContent = gone ? words.gone : words.conflict;
  let choice = "";
  while (!choice) choice = await choose("#conflict");
  if (choice === "copy") {
    const reply = await ask("/new", { how: "copy", name: desk.name, text: desk.state.text });
    if (reply.refused) return refuse(reply.refused);
    [desk.name] = reply.names;
    history.replaceState(null, "", address("/", { name: desk.name }));
  } else {
    desk.typed.clear();
    desk.unsaved.clear();
    desk.queue = [{}];
  }
}

function choose(selector) {
  const dialog = $(selector);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

// Notices a text editor's changes, and the desk stopping and coming back.
async function watch() {
  try {
    const known = desk.state?.version;
    const version = await pulse(desk.name);
    alarm(version ? "" : words.gone);
    const changed = version && version !== known && known === desk.state?.version;
    if (desk.queue.length) work();
    else if (changed && !desk.busy) submit({});
  } catch {
    alarm(words.stopped);
  }
  setTimeout(watch, PULSE);
}

for (const option of $$("dialog button")) {
  option.addEventListener("click", () => option.closest("dialog").close(option.value));
}
addEventListener("beforeunload", (event) => waiting() && event.preventDefault());
