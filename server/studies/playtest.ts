import { Router } from 'express';
import type { Tool } from '../tool';

export function playtestPages(_tool: Tool): Router {
  return Router();
}
