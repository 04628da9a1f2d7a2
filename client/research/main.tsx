import '../no-eval';
import { render } from 'preact';
import '../ui/theme.css';
import '../ui/fields.css';
import { takeBoot } from '../shell/boot';
import { App } from './App';
import './research.css';

// The sign-in page is a plain form, which needs only the styles.
if (takeBoot()) render(<App />, document.getElementById('app')!);
