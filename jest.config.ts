/**
 * Checking this file's types would take seconds at every start.
 * @jest-config-loader-options {"transpileOnly": true, "skipProject": true}
 */
import { availableParallelism } from 'node:os';
import type { Config } from 'jest';

const config: Config = {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  globalSetup: '<rootDir>/__tests__/support/scratch-setup.ts',
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: { '\\.tsx?$': ['ts-jest', { useESM: true }] },
  // Tests in a terminal often wait, so it takes three workers to keep two cores busy.
  maxWorkers: Math.max(3, availableParallelism() - 1),
  // Generous, because it only has to catch a hang: speed is judged by the benchmarks.
  testTimeout: 120_000,
};

export default config;
