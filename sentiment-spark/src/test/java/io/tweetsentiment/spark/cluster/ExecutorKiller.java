package io.tweetsentiment.spark.cluster;

import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** Kills one of a worker's executors, with no warning, after some tasks, and counts the damage. */
final class ExecutorKiller extends SparkListener {
  final AtomicInteger lostExecutors = new AtomicInteger();
  final AtomicInteger lostTasks = new AtomicInteger();
  private final ProcessHandle worker;
  private int tasksToGo;

  ExecutorKiller(ProcessHandle worker, int tasks) {
    this.worker = worker;
    this.tasksToGo = tasks;
  }

  @Override
  public void onTaskEnd(SparkListenerTaskEnd task) {
    if (!task.reason().equals(org.apache.spark.Success$.MODULE$)) {
      lostTasks.incrementAndGet();
    } else if (task.taskType().equals("ShuffleMapTask") && --tasksToGo == 0) {
      worker.children().findFirst().orElseThrow().destroyForcibly();
    }
  }

  @Override
  public void onExecutorRemoved(SparkListenerExecutorRemoved executor) {
    lostExecutors.incrementAndGet();
  }
}
