#!/usr/bin/env node
import '../dist/collector-agent/main.js';
