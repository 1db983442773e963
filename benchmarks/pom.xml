<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.tweetsentiment</groupId>
    <artifactId>tweet-sentiment</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>benchmarks</artifactId>
  <name>benchmarks</name>
  <description>The commands behind the figures in the docs.</description>

  <properties>
    <module.name>io.tweetsentiment.benchmarks</module.name>
    <jmh.version>1.37</jmh.version>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.tweetsentiment</groupId>
      <artifactId>sentiment-model-en</artifactId>
    </dependency>
    <dependency>
      <groupId>io.tweetsentiment</groupId>
      <artifactId>sentiment-model-en-large</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.tweetsentiment</groupId>
      <artifactId>sentiment-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <!-- The launcher reads the class path from this file. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- CoreNLP is under the GPL, and its models are large. Only programs/CoreNlp.java uses it. -->
      <id>peers</id>
      <properties>
        <corenlp.version>4.5.10</corenlp.version>
      </properties>
      <dependencies>
        <dependency>
          <groupId>edu.stanford.nlp</groupId>
          <artifactId>stanford-corenlp</artifactId>
          <version>${corenlp.version}</version>
          <scope>runtime</scope>
          <exclusions>
            <exclusion>
              <!-- Commons Text brings the newer one that it needs. -->
              <groupId>org.apache.commons</groupId>
              <artifactId>commons-lang3</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
        <dependency>
          <groupId>edu.stanford.nlp</groupId>
          <artifactId>stanford-corenlp</artifactId>
          <version>${corenlp.version}</version>
          <classifier>models</classifier>
          <scope>runtime</scope>
          <exclusions>
            <exclusion>
              <!-- Commons Text brings the newer one that it needs. -->
              <groupId>org.apache.commons</groupId>
              <artifactId>commons-lang3</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
