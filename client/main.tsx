import { render } from 'preact';
import './ui/theme.css';
import { App } from './shell/App';
import { takeBoot } from './shell/boot';

// zod, which the teacher's pages load, would otherwise try eval, and the content security policy reports that.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

render(<App boot={takeBoot()} />, document.getElementById('app')!);
