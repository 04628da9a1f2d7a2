import { Router } from 'express';
import type { Tool } from '../tool';

export function researchPages(_tool: Tool): Router {
  return Router();
}
