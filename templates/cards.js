// What the replay and the desk both build their pages from.
"use strict";

const PLACES = ["bottom", "left", "top", "right"];

function make(tag, className, text) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  if (text) element.textContent = text;
  return element;
}

function button(className, text, action) {
  const element = make("button", className, text);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

function face(element, rank, sign) {
  element.classList.add("face");
  if (!sign) element.classList.add("down");
  if (sign === "♥" || sign === "♦") element.classList.add("red");
  element.append(make("b", "", rank), make("span", "", sign));
  return element;
}

// One player's card in the trick on the table.
function spotAt(place, spot, name, ledWord) {
  const holder = make("div", `spot ${PLACES[place]}`);
  if (!spot) return holder;
  const card = face(make("span"), spot.rank, spot.sign);
  for (const state of ["won", "unwanted"]) card.classList.toggle(state, Boolean(spot[state]));
  if (spot.band) card.append(make("i", spot.band[0], spot.band[1]));
  if (spot.mark) card.append(make("em", "", spot.mark));
  holder.append(make("span", "unseen", name + ": "), card);
  if (spot.led) holder.append(make("span", "lead", ledWord));
  return holder;
}
