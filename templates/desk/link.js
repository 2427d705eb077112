// What both of the desk's pages need: their words, and the way to the server.
"use strict";

const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const setup = JSON.parse($("#setup").textContent);
const { words } = setup;

function address(path, query = {}) {
  return `${path}?${new URLSearchParams({ ...query, language: setup.language })}`;
}

// Rejects where the server cannot be reached. Any other failure comes back as `refused`.
async function ask(path, body) {
  const send = () =>
    fetch(address(path), {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Desk-Token": setup.token },
      body: JSON.stringify(body),
    });
  let response = await send();
  if (response.status === 403) {
    await pulse(); // the desk has been started again, with a new token
    response = await send();
  }
  if (response.status === 404) return { gone: true, refused: words.gone };
  return response.ok ? response.json() : { refused: words.failed };
}

async function pulse(name = "") {
  const beat = await (await fetch(address("/pulse", { name }))).json();
  setup.token = beat.token;
  return beat.version;
}

function alarm(text, kind = "") {
  $("#alarm").className = kind;
  if ($("#alarm").textContent !== text) $("#alarm").textContent = text;
}

function cardButton(code, action) {
  const [rank, sign, spoken] = setup.cards[code];
  const card = face(button("", "", action), rank, sign);
  card.setAttribute("aria-label", spoken);
  card.dataset.card = code;
  return card;
}

$("#desk-language").addEventListener("change", async (event) => {
  const query = new URLSearchParams(location.search);
  query.set("language", event.target.value);
  event.target.value = setup.language; // in case the teacher stays
  await globalThis.allSaved?.();
  location.search = query;
});
