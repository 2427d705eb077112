// What the replay and the desk both build their pages from.
"use strict";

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

