import type { ServerModule } from '@/server/module';
import { poolsOf } from '@/server/prepared';

const READERS = 20;

/**
 * PocketBase opens up to 120 connections and keeps 15. Opening one parses every trigger, which costs as much
 * as twenty pulls, so a crowd of readers is quicker queueing for connections that stay.
 */
export const connections: ServerModule = {
  start(app) {
    const pool = poolsOf(app).concurrentDB().db();
    pool.setMaxOpenConns(READERS);
    pool.setMaxIdleConns(READERS);
  },
};
