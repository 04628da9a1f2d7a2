// zod would otherwise try eval as it loads, and the content security policy reports that.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
