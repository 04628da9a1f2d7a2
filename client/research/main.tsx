import '../no-eval';
