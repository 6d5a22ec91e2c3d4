// Loads the page, and says so if that fails. It is a classic script, since from `file:` a browser loads no modules.

// Until the page is ready, a browser would leave it to open a dropped file.
for (const type of ["dragover", "drop"]) document.addEventListener(type, (event) => event.preventDefault());

import("./page.js").catch((error) => {
  const advice = location.protocol === "file:" ? "Serve this folder's parent over HTTP." : "Reload the page to try again.";
  for (const id of ["status", "hint"]) {
    const text = id === "status" ? "The translator did not load." : `${error.message}. ${advice}`;
    Object.assign(document.getElementById(id) ?? {}, { textContent: text, className: "failed" });
  }
});
