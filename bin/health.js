// The container's health check: the image has no curl.
const reply = await fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).catch(() => null);
process.exit(reply?.ok ? 0 : 1);
