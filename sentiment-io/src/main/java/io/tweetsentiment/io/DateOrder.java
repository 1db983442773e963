package io.tweetsentiment.io;

/** How to read a date such as {@code 01/02/2024}. */
public enum DateOrder {
  /** 1 February. */
  DAY_FIRST,
  /** 2 January. */
  MONTH_FIRST
}
