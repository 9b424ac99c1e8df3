<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by `mvn -Pdist package`: makes target/dist, and an archive of it, for the system at hand. -->
<project name="dist" default="archive">
  <property name="dist" location="${target}/dist"/>
  <property name="jar" location="${dist}/lib/gridsolver.jar"/>
  <property name="training" location="${target}/dist-training"/>
  <!-- Any fixed time will do. The cache holds only for a jar of this time, and is named for it. -->
  <property name="jar.seconds" value="1767225600"/>

  <condition property="windows">
    <os family="windows"/>
  </condition>
  <condition property="system" value="macos">
    <os family="mac"/>
  </condition>
  <condition property="system" value="windows" else="linux">
    <isset property="windows"/>
  </condition>
  <condition property="processor" value="arm64" else="x64">
    <os arch="aarch64"/>
  </condition>
  <property name="archive" location="${target}/gridsolver-${system}-${processor}"/>

  <presetdef name="gridsolver">
    <java jvm="${dist}/java/bin/java" jar="${jar}" dir="${training}" fork="true" failonerror="true" logError="true">
      <jvmarg value="@${dist}/lib/java.options"/>
    </java>
  </presetdef>

  <target name="java">
    <fail message="-Pdist needs JDK 25 or later, but Maven runs on ${java.version}. Point JAVA_HOME at one.">
      <condition>
        <not>
          <javaversion atleast="25"/>
        </not>
      </condition>
    </fail>
    <delete dir="${dist}"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <!-- All of Java SE, for learners: programs import java.awt.Point, and whatever an editor suggested. -->
      <arg line="--add-modules java.se,jdk.compiler,jdk.zipfs,jdk.charsets,jdk.localedata"/>
      <arg line="--add-modules jdk.httpserver,jdk.management,jdk.unsupported"/>
      <arg line="--include-locales en,ko --strip-java-debug-attributes --no-header-files --no-man-pages"/>
      <!-- The class archive is for javac and learners' programs, and for us when the cache is stale. -->
      <arg line="--generate-cds-archive --output"/>
      <arg file="${dist}/java"/>
    </exec>
    <delete>
      <!-- Only for heaps over 32 GB, and for a flag that nothing here sets. -->
      <fileset dir="${dist}/java" includes="**/classes_*.jsa"/>
    </delete>
  </target>

  <target name="command" depends="java">
    <copy todir="${dist}">
      <fileset dir="." includes="bin/gridsolver lib/java.options"/>
      <fileset dir=".">
        <include name="bin/gridsolver.cmd" if="windows"/>
        <include name="lib/Restamp.java" if="windows"/>
      </fileset>
    </copy>
    <replace dir="${dist}/bin" includes="*.cmd" token="@SECONDS@" value="${jar.seconds}"/>
    <fixcrlf srcdir="${dist}/bin" includes="*.cmd" eol="crlf"/>
    <chmod file="${dist}/bin/gridsolver" perm="755"/>
    <copy file="${target}/gridsolver.jar" tofile="${jar}"/>
    <touch file="${jar}" millis="${jar.seconds}000"/>
    <length file="${jar}" property="jar.bytes"/>
  </target>

  <!-- The cache keeps the classes that one run loaded, and its profile for the JIT. -->
  <target name="cache" depends="command">
    <mkdir dir="${training}"/>
    <gridsolver output="${training}/board.txt">
      <arg line="generate 2048 --seed training"/>
    </gridsolver>
    <gridsolver output="${training}/boards.jsonl">
      <arg line="generate 2048 --seed training --size 20 --count 10000"/>
    </gridsolver>
    <gridsolver output="${training}/answers.txt">
      <jvmarg value="-XX:AOTMode=record"/>
      <jvmarg value="-XX:AOTConfiguration=run.aotconf"/>
      <arg line="solve 2048 board.txt boards.jsonl"/>
    </gridsolver>
    <gridsolver output="${training}/cache.log">
      <jvmarg value="-XX:AOTMode=create"/>
      <jvmarg value="-XX:AOTConfiguration=run.aotconf"/>
      <jvmarg value="-XX:AOTCache=${dist}/lib/${jar.seconds}-${jar.bytes}.aot"/>
      <!-- No machine code: this processor's instructions may be missing from the user's. -->
      <jvmarg line="-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching -XX:-AOTStubCaching"/>
    </gridsolver>
  </target>

  <target name="zip" depends="cache" if="windows">
    <zip destfile="${archive}.zip">
      <zipfileset dir="${dist}" prefix="gridsolver"/>
    </zip>
  </target>

  <target name="tar" depends="cache" unless="windows">
    <property name="programs" value="bin/* java/bin/* java/lib/jspawnhelper java/lib/jexec"/>
    <tar destfile="${archive}.tar.gz" compression="gzip" longfile="posix">
      <tarfileset dir="${dist}" prefix="gridsolver" includes="${programs}" filemode="755"/>
      <tarfileset dir="${dist}" prefix="gridsolver" excludes="${programs}"/>
    </tar>
  </target>

  <target name="archive" depends="zip,tar"/>
</project>
