/**
 * The server behind {@code wayout open}. The client holds the scenario as a tree, and sends all of it after each
 * change. {@code ScenarioYaml} converts the tree to the text that saving writes, and that text is read as the command
 * line reads it, so their results cannot differ.
 */
@NullMarked
package dev.wayout.web;

import org.jspecify.annotations.NullMarked;
