/**
 * Any classifier on Apache Spark. A {@link io.tweetsentiment.spark.SparkClassifier} names the
 * model, a {@link io.tweetsentiment.spark.SentimentTransformer} classifies a column, and {@link
 * io.tweetsentiment.spark.SentimentFunctions} gives shares per group and the SQL functions.
 */
@NullMarked
package io.tweetsentiment.spark;

import org.jspecify.annotations.NullMarked;
