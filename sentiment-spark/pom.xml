<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.tweetsentiment</groupId>
    <artifactId>tweet-sentiment</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sentiment-spark</artifactId>
  <name>sentiment-spark</name>
  <description>Any classifier, and its shares, on Apache Spark.</description>

  <properties>
    <module.name>io.tweetsentiment.spark</module.name>
    <spark.version>4.3.0</spark.version>
    <!-- What that Spark ships. Its jars come first on a cluster, so the tests run on them too. -->
    <spark.jackson.version>2.21.2</spark.jackson.version>
    <spark.scala.version>2.13.18</spark.scala.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>com.fasterxml.jackson.core</groupId>
        <artifactId>jackson-databind</artifactId>
        <version>${spark.jackson.version}</version>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson.core</groupId>
        <artifactId>jackson-core</artifactId>
        <version>${spark.jackson.version}</version>
      </dependency>
      <dependency>
        <groupId>org.scala-lang</groupId>
        <artifactId>scala-library</artifactId>
        <version>${spark.scala.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>io.tweetsentiment</groupId>
      <artifactId>sentiment-stats</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-mllib_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.tweetsentiment</groupId>
      <artifactId>sentiment-model-en</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.tweetsentiment</groupId>
      <artifactId>sentiment-model-en-large</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The opens are among those that spark-submit adds. Short tests gain nothing from the second compiler. -->
          <argLine>--add-opens=java.base/java.lang.invoke=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED --add-opens=java.base/java.util=ALL-UNNAMED --add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/sun.util.calendar=ALL-UNNAMED -XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
            <SPARK_LOCAL_HOSTNAME>127.0.0.1</SPARK_LOCAL_HOSTNAME>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
