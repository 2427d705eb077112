// Steps through the frames that Python worked out. It knows nothing of whist.
(() => {
  class Replay {
    constructor(article, data) {
      Object.assign(this, { article, data, line: 0, at: 0, trail: [] });
      const { words } = data;
      this.root = make("section", "replay");
      this.root.setAttribute("aria-label", words.replay);
      this.seats = PLACES.map((place) => make("div", `seat ${place}`));
      this.trick = make("div", "middle");
      this.count = make("p", "so-far");
      const felt = make("div", "felt");
      const trumps = make("p", /[♥♦]/.test(words.trumps) ? "trumps-are red" : "trumps-are", words.trumps);
      felt.append(trumps, ...this.seats, this.trick, this.count);

      const bar = make("div", "steps");
      this.steps = [
        ["start", "↺", () => this.go(0)],
        ["trickBack", "«", () => this.step(-1, true)],
        ["back", "‹", () => this.step(-1, false)],
        ["next", "›", () => this.step(1, false)],
        ["trickNext", "»", () => this.step(1, true)],
      ].map(([word, sign, action]) => {
        const step = button(word, word === "start" ? words.start : sign, action);
        step.title = words[word];
        step.setAttribute("aria-label", words[word]);
        return step;
      });
      bar.append(...this.steps);

      this.others = make("input");
      this.others.type = "checkbox";
      this.others.addEventListener("change", () => this.draw());
      const toggle = make("label");
      toggle.append(this.others, " " + words.others);
      toggle.hidden = data.open.every(Boolean);
      this.link = make("a", "", words.link);
      const extras = make("p", "extras");
      extras.append(toggle, this.link, make("span", "keys", words.keys));

      this.story = make("div", "story");
      this.story.setAttribute("aria-live", "polite");
      const board = make("div", "board");
      board.append(felt, bar);
      this.root.append(board, this.story, extras);
      article.querySelector("header").after(this.root, make("h2", "to-read", words.read));
      this.draw();
    }

    get frames() {
      return this.data.lines[this.line].frames;
    }

    go(at) {
      this.at = Math.max(0, Math.min(at, this.frames.length - 1));
      this.draw();
      // The table and its words belong on the screen together, or else the table first.
      const tall = this.root.getBoundingClientRect().height > innerHeight;
      this.root.scrollIntoView({ block: tall || innerWidth <= 730 ? "start" : "nearest" });
    }

    step(by, toStop) {
      let at = this.at + by;
      while (toStop && this.frames[at] && !this.frames[at].stop) at += by;
      this.go(at);
    }

    enter(line) {
      this.trail.push([this.line, this.at]);
      this.line = line;
      this.go(0);
      this.steps[3].focus({ preventScroll: true });
    }

    leave() {
      if (!this.trail.length) return;
      [this.line, this.at] = this.trail.pop();
      this.draw();
      this.steps[3].focus({ preventScroll: true });
    }

    // A link stops at the trick's question, if it has one, and otherwise at its end.
    follow(hash) {
      const prefix = `#${this.article.id}-play-`;
      if (!hash.startsWith(prefix)) return;
      const wanted = parseInt(hash.slice(prefix.length), 10);
      const at = this.data.lines[0].frames.findIndex((f) => f.stop && parseInt(f.trick, 10) === wanted);
      if (at < 0) return;
      Object.assign(this, { line: 0, trail: [] });
      this.go(at);
    }

    draw() {
      const frame = this.frames[this.at];
      const focusWasHere = this.root.contains(document.activeElement);
      this.root.classList.toggle("imagined", this.line > 0);
      this.seats.forEach((seat, place) => this.drawSeat(seat, place, frame));
      const { names, words } = this.data;
      const spots = (frame.spots || []).map((spot, n) => spotAt(n, spot, names[n], words.led));
      this.trick.replaceChildren(...spots);
      this.count.textContent = frame.count || "";
      this.steps.forEach((step, nth) => {
        const atEnd = nth < 3 ? this.at === 0 : this.at === this.frames.length - 1;
        step.setAttribute("aria-disabled", atEnd);
      });
      this.link.hidden = !frame.trick || this.line > 0;
      this.link.href = `#${this.article.id}-play-${parseInt(frame.trick, 10) || 1}`;
      this.drawStory(frame);
      if (focusWasHere && !this.root.contains(document.activeElement)) this.steps[3].focus({ preventScroll: true });
    }

    drawSeat(seat, place, frame) {
      const codes = frame.held[place].match(/../g) || [];
      const shown = this.data.open[place] || frame.open || this.others.checked ? codes : [];
      const hand = make("div", place ? "suits" : "fan");
      if (place === 0) {
        const asked = frame.asked === 0;
        hand.append(...shown.map((code) => this.card(code, asked && frame.verdicts[code])));
      } else {
        hand.append(...this.bySuit(shown));
      }
      const unseen = frame.left[place] - shown.length;
      if (unseen > 0) hand.append(make("span", "pack", String(unseen)));
      seat.replaceChildren(make("p", "name", this.data.names[place]), hand);
    }

    bySuit(codes) {
      const runs = new Map();
      for (const [rank, sign] of codes.map((code) => this.data.cards[code])) {
        runs.set(sign, [...(runs.get(sign) || []), rank]);
      }
      return [...runs].map(([sign, ranks]) => {
        const run = make("p");
        run.append(make("span", "♥♦".includes(sign) ? "red" : "", sign), " " + ranks.join(" "));
        return run;
      });
    }

    card(code, verdict) {
      const [rank, sign, spoken] = this.data.cards[code];
      const card = verdict ? button("", "", () => this.answer(card, verdict)) : make("span");
      if (!verdict) card.setAttribute("role", "img");
      card.setAttribute("aria-label", spoken);
      card.dataset.card = code;
      return face(card, rank, sign);
    }

    drawStory(frame) {
      const { words, lines } = this.data;
      const parts = [];
      const html = (tag, className, markup) => {
        const element = make(tag, className);
        element.innerHTML = markup; // escaped in Python
        return element;
      };
      const whatIf = (line) => html("span", "", lines[line].heading);
      if (this.line) {
        parts.push(make("p", "supposing"));
        parts[0].append(make("span", "tag", words.whatIf), " ", whatIf(this.line));
      }
      parts.push(make("p", "unseen", frame.said), make("p", "label", frame.label));
      if (frame.heading) parts.push(html("h2", "", frame.heading));
      if (frame.prose) parts.push(html("div", "prose", frame.prose));
      this.verdict = make("div", "verdict");
      if (frame.verdicts) {
        parts.push(make("p", "hint", words.choose));
        if (frame.asked !== 0) {
          const offered = make("div", "fan");
          offered.append(...Object.entries(frame.verdicts).map(([code, v]) => this.card(code, v)));
          parts.push(offered);
        }
        parts.push(this.verdict);
      }
      for (const line of frame.what_ifs || []) {
        const enter = button("branch", words.whatIf + " ", () => this.enter(line));
        enter.append(whatIf(line));
        parts.push(enter);
      }
      if (this.line) parts.push(button("branch leave", words.leave, () => this.leave()));
      this.story.replaceChildren(...parts);
    }

    answer(card, [kind, text]) {
      for (const other of this.root.querySelectorAll("[aria-pressed]")) {
        other.removeAttribute("aria-pressed");
      }
      card.setAttribute("aria-pressed", "true");
      card.classList.add(kind);
      this.story.querySelector(".hint").hidden = kind === "right";
      const why = make("div", "prose");
      if (kind === "right") why.innerHTML = this.frames[this.at].explanation || "";
      this.verdict.className = `verdict ${kind}`;
      this.verdict.replaceChildren(make("p", "", text), why);
      this.verdict.firstChild.scrollIntoView({ block: "nearest" });
    }
  }

  const replays = [...document.querySelectorAll("script.replay-data")].map(
    (data) => new Replay(data.closest("article"), JSON.parse(data.textContent)),
  );

  // The keys work the replay that has the focus, or else the first that is in sight.
  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const inSight = ({ root }) => {
      const { top, bottom } = root.getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    };
    const replay = replays.find(({ root }) => root.contains(event.target)) || replays.find(inSight);
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (replay && by) {
      event.preventDefault();
      replay.step(by, event.shiftKey);
    } else if (replay && event.key === "Escape") {
      replay.leave();
    }
  });

  const follow = () => replays.forEach((replay) => replay.follow(location.hash));
  addEventListener("hashchange", follow);
  follow();
})();
