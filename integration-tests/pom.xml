<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.tweetsentiment</groupId>
    <artifactId>tweet-sentiment</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>integration-tests</artifactId>
  <name>integration-tests</name>
  <description>Builds and runs a project that depends on the library, outside the checkout.</description>

  <properties>
    <module.name>io.tweetsentiment.integration</module.name>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <consumer.repository>${project.build.directory}/repository</consumer.repository>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.tweetsentiment</groupId>
      <artifactId>sentiment-model-en</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <!-- What `mvn install` would install goes to a repository of the tests' own. -->
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.9.1</version>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
            </goals>
            <configuration>
              <localRepositoryPath>${consumer.repository}</localRepositoryPath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.5.4</version>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
            <configuration>
              <!-- So that -DskipTests leaves out only the other modules' tests. -->
              <skipTests>false</skipTests>
              <failIfNoTests>true</failIfNoTests>
              <classesDirectory>${project.build.outputDirectory}</classesDirectory>
              <systemPropertyVariables>
                <maven.home>${maven.home}</maven.home>
                <consumer.repository>${consumer.repository}</consumer.repository>
                <shared.repository>${settings.localRepository}</shared.repository>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
