// For a game that talks to the server by itself, as a live race or a leaderboard does. Moves go through the host.
export { pathOf, request } from '../../shell/api';
export { useWaiting } from '../../shell/connection';
export { followInView, listenForNews } from '../../shell/news';
export { RequestError } from '../../shell/request-error';
export { shelf } from '../../shell/storage';
export { Loaded } from '../../ui/Loaded';
export { useUnloadWarning } from '../../ui/unload';
export { persist } from '../../shell/persist';
