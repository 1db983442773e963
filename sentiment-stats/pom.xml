<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.tweetsentiment</groupId>
    <artifactId>tweet-sentiment</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sentiment-stats</artifactId>
  <name>sentiment-stats</name>
  <description>What is computed from the predictions of any classifier: shares, measures, explanations.</description>

  <properties>
    <module.name>io.tweetsentiment.stats</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.tweetsentiment</groupId>
      <artifactId>sentiment-preprocess</artifactId>
    </dependency>
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
