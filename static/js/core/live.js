// One stream per visible tab. Each (re)connection fetches every region again, so no signal is replayed.

import { isBehind, refresh, signalled } from "./regions.js";

const RETRY_MS = 500;
const SILENCE_MS = 25_000; // The server beats every 10 s; iOS drops a stream without an error.
const url = document.body.dataset.stream;
const notice = document.getElementById("stale");
let source, timer, connected, leaving;

function show(stale) {
  notice.hidden = !stale;
  document.body.dataset.connection = stale ? "stale" : "live";
}

function disconnect() {
  source?.close();
  clearTimeout(timer);
  connected = false;
}

function later(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => (show(true), connect()), delay);
}

function connect() {
  disconnect();
  if (document.hidden) return show(true);
  source = new EventSource(`${url}?fond`);
  later(4000);
  source.addEventListener("ready", async () => {
    connected = true;
    leaving = false;
    later(SILENCE_MS);
    await refresh();
    show(!connected || isBehind());
  });
  source.onmessage = ({ data }) => {
    later(SILENCE_MS);
    if (data) signalled(data.split(" "));
  };
  source.onerror = () => {
    // An answer other than a stream: this person may have lost their seat, which the page will tell.
    const refused = source.readyState === EventSource.CLOSED;
    disconnect();
    if (!leaving) show(true);
    if (refused) refresh();
    later(RETRY_MS);
  };
}

if (url) {
  connect();
  document.addEventListener("visibilitychange", connect);
  document.addEventListener("live:fetched", () => connected && show(isBehind()));
  addEventListener("online", connect);
  addEventListener("offline", () => (show(true), connect()));
  // Some browsers drop the stream as soon as a link is followed, which is nothing to warn of.
  addEventListener("beforeunload", () => (leaving = true));
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", (event) => event.persisted && connect());
}
