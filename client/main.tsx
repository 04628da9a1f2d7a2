import './no-eval';
import { render } from 'preact';
import './ui/theme.css';
import { App } from './shell/App';
import { takeBoot } from './shell/boot';

render(<App boot={takeBoot()} />, document.getElementById('app')!);
