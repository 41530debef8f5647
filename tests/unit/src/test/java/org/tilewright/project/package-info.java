package org.tilewright.project;
