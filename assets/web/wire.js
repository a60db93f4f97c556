// Two ways to carry the same messages. Each greets the box, calls `receive` or `lost`, and is silent once closed.
// Whatever is sent is answered by a message of the type "receipt".

export const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export function overSocket(hello, receive, lost) {
  const socket = new WebSocket(`ws://${location.host}/seat`);
  function send(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }
  socket.onopen = () => send(hello);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = lost;
  return {
    send: (message) => send({ ...message, receipt: message.type !== "beat" }),
    close() {
      socket.onopen = null;
      socket.onmessage = null;
      socket.onclose = null;
      socket.close();
    },
  };
}

/** One request always waits for news, and each message to the box is another. */
export function overRequests(hello, receive, lost) {
  const line = randomHex(8);
  const closing = new AbortController();
  const { signal } = closing;
  function failed() {
    if (!signal.aborted) lost();
  }
  async function post(say) {
    const body = JSON.stringify({ ...hello, line, say });
    // Under the page's own policy, no-referrer, a browser may send "Origin: null", which the box refuses.
    return (await fetch("/seat", { method: "POST", body, signal, referrerPolicy: "same-origin" })).json();
  }
  function listen() {
    post().then((messages) => {
      for (const message of messages) {
        if (!signal.aborted) receive(message);
      }
      if (!signal.aborted) listen();
    }, failed);
  }
  function send(message) {
    post(message).then(() => {
      if (!signal.aborted && message.type !== "beat") receive({ type: "receipt" });
    }, failed);
  }
  listen();
  return { send, close: () => closing.abort() };
}
