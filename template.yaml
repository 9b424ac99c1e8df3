AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Exact solvers for 2048 and safe zones, behind a REST API, on schedules and for files in S3.

Parameters:
  Architecture:
    Description: The processor of both functions. The same build runs on either.
    Type: String
    AllowedValues: [x86_64, arm64]
    Default: x86_64
  MemorySize:
    Description: Memory of each function in MB. Each 1769 buys a vCPU, and the function uses a thread for it. A new account may be held to 3008.
    Type: Number
    MinValue: 1769 # The largest map, and a job's longest line, need this much.
    MaxValue: 10240
    Default: 1769
  LogRetentionDays:
    Description: Days that the functions' logs are kept.
    Type: Number
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 180, 365, 731, 1827, 3653]
    Default: 30
  ApiRateLimit:
    Description: Requests a second that the API takes in the long run.
    Type: Number
    MinValue: 1
    Default: 5
  ApiBurstLimit:
    Description: Requests that the API takes at once.
    Type: Number
    MinValue: 1
    Default: 10
  ApiDailyQuota:
    Description: Requests a day that the API key may make.
    Type: Number
    MinValue: 1
    Default: 1000
  AlarmEmail:
    Description: An address to tell when a job or the API fails. Leave it empty for none.
    Type: String
    AllowedPattern: '([^@\s]+@[^@\s]+)?'
    ConstraintDescription: must be an email address, or empty
    Default: ""
  Jobs:
    Description: DISABLED deploys the API alone, with no bucket, queue, schedule or state machine.
    Type: String
    AllowedValues: [ENABLED, DISABLED]
    Default: ENABLED
  BucketSuffix:
    Description: Ends the bucket's name. Give a new one, such as -2, to turn jobs on again, since the old bucket keeps its name.
    Type: String
    AllowedPattern: '([a-z0-9-]{0,15}[a-z0-9])?'
    ConstraintDescription: must be up to 16 small letters, digits and hyphens, and not end in a hyphen
    Default: ""
  JobMaxMoves:
    Description: maxMoves for 2048 files that are uploaded or scheduled.
    Type: Number
    MinValue: 0
    MaxValue: 20
    Default: 5
  JobTimeLimitMs:
    Description: timeLimitMs for each board of those files.
    Type: Number
    MinValue: 1
    MaxValue: 900000
    Default: 10000
  JobConcurrency:
    Description: Uploads and parts of long files that each puzzle solves at once. A new account may have only 10 runs in all.
    Type: Number
    MinValue: 2
    MaxValue: 1000
    Default: 2
  Game2048ScheduleState:
    Description: Turns the 2048 schedule on.
    Type: String
    AllowedValues: [DISABLED, ENABLED]
    Default: DISABLED
  Game2048ScheduleExpression:
    Description: When the 2048 schedule runs, as cron(...), rate(...) or at(...).
    Type: String
    Default: cron(0 3 * * ? *)
  SafeZonesScheduleState:
    Description: Turns the safe zones schedule on.
    Type: String
    AllowedValues: [DISABLED, ENABLED]
    Default: DISABLED
  SafeZonesScheduleExpression:
    Description: When the safe zones schedule runs, as cron(...), rate(...) or at(...).
    Type: String
    Default: cron(0 3 * * ? *)
  ScheduleTimezone:
    Description: The IANA time zone of both schedules, such as Asia/Seoul.
    Type: String
    Default: UTC
  ScheduledObject:
    Description: The object that a schedule solves, under scheduled/2048/ or scheduled/safe-zones/.
    Type: String
    # The name is pasted into the schedule's JSON.
    AllowedPattern: '[^"\\]+'
    ConstraintDescription: must be a name without quotes or backslashes
    Default: nightly.txt

Conditions:
  HasJobs: !Equals [!Ref Jobs, ENABLED]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Globals:
  Function:
    CodeUri: .
    Runtime: java25
    Architectures: [!Ref Architecture]
    MemorySize: !Ref MemorySize
    Timeout: 900 # For jobs. The handlers answer HTTP within 25 s.
    EphemeralStorage:
      Size: 2048 # A job keeps its input and its result in /tmp.
    Environment:
      Variables:
        # Lambda stops the JIT at C1 unless this sets a level, and the solvers need C2. C2 waits ten
        # times as long as usual, or it would take the first request's CPU for start-up code, and a
        # long loop leaves the interpreter sooner.
        JAVA_TOOL_OPTIONS: -XX:+TieredCompilation -XX:TieredStopAtLevel=4
          -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000
          -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000
          -XX:Tier3BackEdgeThreshold=7000 -XX:-UsePerfData
        # Where jobs report the metrics Solved, Failed and Unproven.
        METRICS_NAMESPACE: !Sub Gridsolver/${AWS::StackName}
        # Spelled out, here and in the roles: LongJobs depends on the functions.
        JOB_STATE_MACHINE: !If
          - HasJobs
          - !Sub
            - arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:gridsolver-${StackUuid}
            - StackUuid: !Select [2, !Split [/, !Ref AWS::StackId]]
          - !Ref AWS::NoValue
        JOB_CONCURRENCY: !Ref JobConcurrency

Resources:
  # ---- The two functions

  Game2048Function:
    Type: AWS::Serverless::Function
    Properties:
      Description: Finds the largest 2048 tile within a number of moves.
      Handler: gridsolver.lambda.Game2048Handler::handleRequest
      Role: !GetAtt Game2048Role.Arn
      LoggingConfig:
        LogGroup: !Ref Game2048Logs
      Environment:
        Variables:
          JOB_MAX_MOVES: !Ref JobMaxMoves
          JOB_TIME_LIMIT_MS: !Ref JobTimeLimitMs
          JOB_QUEUE_URL: !If [HasJobs, !Ref Game2048Queue, !Ref AWS::NoValue]
          JOB_PARTS: !If [HasJobs, !Sub "s3://${Bucket}/parts/2048", !Ref AWS::NoValue]
      Events:
        Solve:
          Type: Api
          Properties: {RestApiId: !Ref Api, Method: post, Path: /2048/solve}
        Play:
          Type: Api
          Properties: {RestApiId: !Ref Api, Method: post, Path: /2048/play}
        Generate:
          Type: Api
          Properties: {RestApiId: !Ref Api, Method: get, Path: /2048/generate}

  SafeZonesFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Finds the fewest safe zones of an arrow map.
      Handler: gridsolver.lambda.SafeZonesHandler::handleRequest
      Role: !GetAtt SafeZonesRole.Arn
      LoggingConfig:
        LogGroup: !Ref SafeZonesLogs
      Environment:
        Variables:
          JOB_QUEUE_URL: !If [HasJobs, !Ref SafeZonesQueue, !Ref AWS::NoValue]
          JOB_PARTS: !If [HasJobs, !Sub "s3://${Bucket}/parts/safe-zones", !Ref AWS::NoValue]
      Events:
        Solve:
          Type: Api
          Properties: {RestApiId: !Ref Api, Method: post, Path: /safe-zones/solve}
        Generate:
          Type: Api
          Properties: {RestApiId: !Ref Api, Method: get, Path: /safe-zones/generate}

  Game2048Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${AWS::StackName}/2048
      RetentionInDays: !Ref LogRetentionDays

  SafeZonesLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${AWS::StackName}/safe-zones
      RetentionInDays: !Ref LogRetentionDays

  # Written out, because the role that SAM generates may use every queue and log group in the account.
  Game2048Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: OwnLog
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Game2048Logs.Arn
        - !If
          - HasJobs
          - PolicyName: OwnResources
            PolicyDocument:
              Version: "2012-10-17"
              Statement:
                - Effect: Allow
                  Action: s3:GetObject
                  Resource:
                    - !Sub ${Bucket.Arn}/inbox/2048/*
                    - !Sub ${Bucket.Arn}/scheduled/2048/*
                # A job looks at the stored result before it replaces it.
                - Effect: Allow
                  Action: [s3:GetObject, s3:PutObject, s3:ListMultipartUploadParts, s3:AbortMultipartUpload]
                  Resource:
                    - !Sub ${Bucket.Arn}/results/2048/*
                    - !Sub ${Bucket.Arn}/results/scheduled/2048/*
                    - !Sub ${Bucket.Arn}/daily/2048/*
                - Effect: Allow
                  Action: [s3:GetObject, s3:PutObject, s3:DeleteObject]
                  Resource: !Sub ${Bucket.Arn}/parts/2048/*
                # Without this, S3 reports a missing key as 403, like a missing permission.
                - Effect: Allow
                  Action: s3:ListBucket
                  Resource: !GetAtt Bucket.Arn
                - Effect: Allow
                  Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
                  Resource: !GetAtt Game2048Queue.Arn
                - Effect: Allow
                  Action: sqs:SendMessage
                  Resource: !GetAtt FailedCallsQueue.Arn
                - Effect: Allow
                  Action: states:StartExecution
                  Resource: !Sub
                    - arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:gridsolver-${StackUuid}
                    - StackUuid: !Select [2, !Split [/, !Ref AWS::StackId]]
                - Effect: Allow
                  Action: states:DescribeExecution
                  Resource: !Sub
                    - arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:gridsolver-${StackUuid}:*
                    - StackUuid: !Select [2, !Split [/, !Ref AWS::StackId]]
                # IAM has no resource type for these two. Each needs a token from the function's own queue.
                - Effect: Allow
                  Action: [states:SendTaskSuccess, states:SendTaskFailure]
                  Resource: "*"
          - !Ref AWS::NoValue

  SafeZonesRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: OwnLog
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt SafeZonesLogs.Arn
        - !If
          - HasJobs
          - PolicyName: OwnResources
            PolicyDocument:
              Version: "2012-10-17"
              Statement:
                - Effect: Allow
                  Action: s3:GetObject
                  Resource:
                    - !Sub ${Bucket.Arn}/inbox/safe-zones/*
                    - !Sub ${Bucket.Arn}/scheduled/safe-zones/*
                - Effect: Allow
                  Action: [s3:GetObject, s3:PutObject, s3:ListMultipartUploadParts, s3:AbortMultipartUpload]
                  Resource:
                    - !Sub ${Bucket.Arn}/results/safe-zones/*
                    - !Sub ${Bucket.Arn}/results/scheduled/safe-zones/*
                    - !Sub ${Bucket.Arn}/daily/safe-zones/*
                - Effect: Allow
                  Action: [s3:GetObject, s3:PutObject, s3:DeleteObject]
                  Resource: !Sub ${Bucket.Arn}/parts/safe-zones/*
                - Effect: Allow
                  Action: s3:ListBucket
                  Resource: !GetAtt Bucket.Arn
                - Effect: Allow
                  Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
                  Resource: !GetAtt SafeZonesQueue.Arn
                - Effect: Allow
                  Action: sqs:SendMessage
                  Resource: !GetAtt FailedCallsQueue.Arn
                - Effect: Allow
                  Action: states:StartExecution
                  Resource: !Sub
                    - arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:gridsolver-${StackUuid}
                    - StackUuid: !Select [2, !Split [/, !Ref AWS::StackId]]
                - Effect: Allow
                  Action: states:DescribeExecution
                  Resource: !Sub
                    - arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:gridsolver-${StackUuid}:*
                    - StackUuid: !Select [2, !Split [/, !Ref AWS::StackId]]
                - Effect: Allow
                  Action: [states:SendTaskSuccess, states:SendTaskFailure]
                  Resource: "*"
          - !Ref AWS::NoValue

  # ---- The API

  Api:
    Type: AWS::Serverless::Api
    Properties:
      StageName: v1
      OpenApiVersion: "2.0" # Without it, SAM adds a second stage named Stage.
      EndpointConfiguration:
        Type: REGIONAL
      # Every reply is text, SVG included, so there are no binary types: */* would break preflight.
      MinimumCompressionSize: 1024
      Auth:
        ApiKeyRequired: true
        AddApiKeyRequiredToCorsPreflight: false # A browser sends no key with its preflight.
        UsagePlan:
          CreateUsagePlan: PER_API
          Quota:
            Limit: !Ref ApiDailyQuota
            Period: DAY
          Throttle:
            RateLimit: !Ref ApiRateLimit
            BurstLimit: !Ref ApiBurstLimit
      # Preflights carry no key, so the usage plan does not hold them back.
      MethodSettings:
        - ResourcePath: /*
          HttpMethod: "*"
          ThrottlingRateLimit: !Ref ApiRateLimit
          ThrottlingBurstLimit: !Ref ApiBurstLimit
      # This answers preflights only. The handlers put CORS headers on their own replies.
      Cors:
        AllowOrigin: "'*'"
        AllowMethods: "'GET,POST,OPTIONS'"
        AllowHeaders: "'Accept,Content-Encoding,Content-Type,X-Api-Key'"
        MaxAge: "'7200'"
      # Lets a page read the gateway's own errors: no key, throttled, too large.
      GatewayResponses:
        DEFAULT_4XX:
          ResponseParameters:
            Headers:
              Access-Control-Allow-Origin: "'*'"
        DEFAULT_5XX:
          ResponseParameters:
            Headers:
              Access-Control-Allow-Origin: "'*'"

  # SAM names the API after the stack.
  ApiErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasAlarmEmail
    Properties:
      AlarmDescription: The API gave a 5xx reply. If the function's log has no ERROR, Lambda throttled the call or the function timed out.
      Namespace: AWS/ApiGateway
      MetricName: 5XXError
      Dimensions: [{Name: ApiName, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # Not encrypted: CloudWatch cannot use the AWS-managed key, and an alarm holds no user data.
  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmEmail

  # ---- Jobs: the bucket. Jobs=DISABLED leaves out every resource from here on.

  Bucket:
    Type: AWS::S3::Bucket
    Condition: HasJobs
    DeletionPolicy: RetainExceptOnCreate # Plain Retain would also keep it after a failed first deploy.
    UpdateReplacePolicy: Retain
    # S3 rejects a notification to a queue that it may not yet write to.
    DependsOn: [Game2048QueuePolicy, SafeZonesQueuePolicy]
    Properties:
      # The stack's name could be too long, hold capitals, or match a bucket that an older stack left.
      BucketName: !Sub
        - gridsolver-${StackUuid}${BucketSuffix}
        - StackUuid: !Select [2, !Split [/, !Ref AWS::StackId]]
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}
      OwnershipControls:
        Rules:
          - ObjectOwnership: BucketOwnerEnforced
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          - Status: Enabled
            AbortIncompleteMultipartUpload: {DaysAfterInitiation: 7}
          # A job clears its own parts, unless someone stops it. No execution outlives a year.
          - Status: Enabled
            Prefix: parts/
            ExpirationInDays: 366
      # Neither role may write under inbox/, so no result can start another job.
      NotificationConfiguration:
        EventBridgeConfiguration: # Lets a rule of your own tell you of each new result.
          EventBridgeEnabled: true
        QueueConfigurations:
          - Event: s3:ObjectCreated:*
            Queue: !GetAtt Game2048Queue.Arn
            Filter:
              S3Key:
                Rules: [{Name: prefix, Value: inbox/2048/}]
          - Event: s3:ObjectCreated:*
            Queue: !GetAtt SafeZonesQueue.Arn
            Filter:
              S3Key:
                Rules: [{Name: prefix, Value: inbox/safe-zones/}]

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Condition: HasJobs
    DeletionPolicy: RetainExceptOnCreate # The bucket stays TLS-only after the stack has gone.
    UpdateReplacePolicy: Retain
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt Bucket.Arn, !Sub "${Bucket.Arn}/*"]
            Condition:
              Bool:
                aws:SecureTransport: "false"

  # ---- Jobs: uploads and schedules of 2048

  Game2048Queue:
    Type: AWS::SQS::Queue
    Condition: HasJobs
    Properties:
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600 # 14 days, the most that SQS allows.
      VisibilityTimeout: 5400 # Six times the function's timeout, as AWS advises.
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt FailedUploadsQueue.Arn
        maxReceiveCount: 5

  Game2048QueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Condition: HasJobs
    Properties:
      Queues: [!Ref Game2048Queue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: s3.amazonaws.com}
            Action: sqs:SendMessage
            Resource: !GetAtt Game2048Queue.Arn
            Condition:
              StringEquals:
                aws:SourceAccount: !Ref AWS::AccountId
              ArnEquals:
                # Spelled out: the bucket waits for this policy, so a reference would be a cycle.
                aws:SourceArn: !Sub
                  - arn:${AWS::Partition}:s3:::gridsolver-${StackUuid}${BucketSuffix}
                  - StackUuid: !Select [2, !Split [/, !Ref AWS::StackId]]

  # A SAM event cannot have a condition. These four have the logical ids that SAM gives its own.
  Game2048FunctionUploads:
    Type: AWS::Lambda::EventSourceMapping
    Condition: HasJobs
    Properties:
      FunctionName: !Ref Game2048Function
      EventSourceArn: !GetAtt Game2048Queue.Arn
      BatchSize: 1
      ScalingConfig:
        # Reserved concurrency would fail to deploy on a new account.
        MaximumConcurrency: !Ref JobConcurrency

  # A schedule's own retries and dead letters cover delivery. These cover a handler that throws.
  Game2048FunctionEventInvokeConfig:
    Type: AWS::Lambda::EventInvokeConfig
    Condition: HasJobs
    Properties:
      FunctionName: !Ref Game2048Function
      Qualifier: $LATEST
      MaximumRetryAttempts: 2
      DestinationConfig:
        OnFailure:
          Destination: !GetAtt FailedCallsQueue.Arn

  # It has no Name, which would clash with a second stack's.
  Game2048FunctionSchedule:
    Type: AWS::Scheduler::Schedule
    Condition: HasJobs
    Properties:
      State: !Ref Game2048ScheduleState
      ScheduleExpression: !Ref Game2048ScheduleExpression
      ScheduleExpressionTimezone: !Ref ScheduleTimezone
      FlexibleTimeWindow: {Mode: "OFF"}
      Target:
        Arn: !GetAtt Game2048Function.Arn
        RoleArn: !GetAtt Game2048FunctionScheduleRole.Arn
        DeadLetterConfig:
          Arn: !GetAtt FailedCallsQueue.Arn
        # The scheduled time is the same in every attempt, so a repeat finds its own result.
        Input: !Sub |
          {
            "input": "s3://${Bucket}/scheduled/2048/${ScheduledObject}",
            "output": "s3://${Bucket}/results/scheduled/2048/<aws.scheduler.scheduled-time>/${ScheduledObject}",
            "maxMoves": "${JobMaxMoves}",
            "timeLimitMs": "${JobTimeLimitMs}",
            "whole": true
          }

  Game2048FunctionScheduleRole:
    Type: AWS::IAM::Role
    Condition: HasJobs
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: scheduler.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: OwnResources
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: lambda:InvokeFunction
                Resource: !GetAtt Game2048Function.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: !GetAtt FailedCallsQueue.Arn

  # ---- Jobs: the same for safe zones

  SafeZonesQueue:
    Type: AWS::SQS::Queue
    Condition: HasJobs
    Properties:
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600
      VisibilityTimeout: 5400
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt FailedUploadsQueue.Arn
        maxReceiveCount: 5

  SafeZonesQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Condition: HasJobs
    Properties:
      Queues: [!Ref SafeZonesQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: s3.amazonaws.com}
            Action: sqs:SendMessage
            Resource: !GetAtt SafeZonesQueue.Arn
            Condition:
              StringEquals:
                aws:SourceAccount: !Ref AWS::AccountId
              ArnEquals:
                aws:SourceArn: !Sub
                  - arn:${AWS::Partition}:s3:::gridsolver-${StackUuid}${BucketSuffix}
                  - StackUuid: !Select [2, !Split [/, !Ref AWS::StackId]]

  SafeZonesFunctionUploads:
    Type: AWS::Lambda::EventSourceMapping
    Condition: HasJobs
    Properties:
      FunctionName: !Ref SafeZonesFunction
      EventSourceArn: !GetAtt SafeZonesQueue.Arn
      BatchSize: 1
      ScalingConfig:
        MaximumConcurrency: !Ref JobConcurrency

  SafeZonesFunctionEventInvokeConfig:
    Type: AWS::Lambda::EventInvokeConfig
    Condition: HasJobs
    Properties:
      FunctionName: !Ref SafeZonesFunction
      Qualifier: $LATEST
      MaximumRetryAttempts: 2
      DestinationConfig:
        OnFailure:
          Destination: !GetAtt FailedCallsQueue.Arn

  SafeZonesFunctionSchedule:
    Type: AWS::Scheduler::Schedule
    Condition: HasJobs
    Properties:
      State: !Ref SafeZonesScheduleState
      ScheduleExpression: !Ref SafeZonesScheduleExpression
      ScheduleExpressionTimezone: !Ref ScheduleTimezone
      FlexibleTimeWindow: {Mode: "OFF"}
      Target:
        Arn: !GetAtt SafeZonesFunction.Arn
        RoleArn: !GetAtt SafeZonesFunctionScheduleRole.Arn
        DeadLetterConfig:
          Arn: !GetAtt FailedCallsQueue.Arn
        Input: !Sub |
          {
            "input": "s3://${Bucket}/scheduled/safe-zones/${ScheduledObject}",
            "output": "s3://${Bucket}/results/scheduled/safe-zones/<aws.scheduler.scheduled-time>/${ScheduledObject}",
            "whole": true
          }

  SafeZonesFunctionScheduleRole:
    Type: AWS::IAM::Role
    Condition: HasJobs
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: scheduler.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: OwnResources
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: lambda:InvokeFunction
                Resource: !GetAtt SafeZonesFunction.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: !GetAtt FailedCallsQueue.Arn

  # ---- Jobs: files that need more than one invocation

  # Each task is a message in the puzzle's own queue, which the function answers. So JobConcurrency
  # holds for all executions and uploads together, and a killed run is tried again as an upload's is.
  # A task times out when its message would expire. The definition is text, so that MaxConcurrency is a number.
  LongJobs:
    Type: AWS::StepFunctions::StateMachine
    Condition: HasJobs
    # Deleting a state machine waits for its executions, and each ends only when its step is answered.
    # So the machine is deleted first, while the functions still read their queues.
    DependsOn: [Game2048FunctionUploads, SafeZonesFunctionUploads]
    Properties:
      StateMachineName: !Sub
        - gridsolver-${StackUuid}
        - StackUuid: !Select [2, !Split [/, !Ref AWS::StackId]]
      RoleArn: !GetAtt LongJobsRole.Arn
      DefinitionString: !Sub |
        {
          "StartAt": "Split",
          "States": {
            "Split": {
              "Type": "Task",
              "Resource": "arn:${AWS::Partition}:states:::sqs:sendMessage.waitForTaskToken",
              "Parameters": {"QueueUrl.$": "$.queue", "MessageBody": {"step": "split", "token.$": "$$.Task.Token", "state.$": "$"}},
              "ResultPath": "$.parts",
              "TimeoutSeconds": 1209600,
              "Retry": [{"ErrorEquals": ["States.TaskFailed"], "IntervalSeconds": 2, "BackoffRate": 5, "MaxAttempts": 4}],
              "Catch": [{"ErrorEquals": ["States.ALL"], "ResultPath": "$.error", "Next": "GiveUp"}],
              "Next": "Parts"
            },
            "Parts": {
              "Type": "Map",
              "Label": "Parts",
              "ItemsPath": "$.parts",
              "ItemSelector": {"queue.$": "$.queue", "plan.$": "$.plan", "part.$": "$$.Map.Item.Value"},
              "MaxConcurrency": ${JobConcurrency},
              "ItemProcessor": {
                "ProcessorConfig": {"Mode": "DISTRIBUTED", "ExecutionType": "STANDARD"},
                "StartAt": "Solve",
                "States": {
                  "Solve": {
                    "Type": "Task",
                    "Resource": "arn:${AWS::Partition}:states:::sqs:sendMessage.waitForTaskToken",
                    "Parameters": {"QueueUrl.$": "$.queue", "MessageBody": {"step": "solve", "token.$": "$$.Task.Token", "state.$": "$"}},
                    "ResultPath": "$.part",
                    "TimeoutSeconds": 1209600,
                    "Retry": [{"ErrorEquals": ["States.TaskFailed"], "IntervalSeconds": 2, "BackoffRate": 5, "MaxAttempts": 4}],
                    "Next": "AreLinesLeft"
                  },
                  "AreLinesLeft": {
                    "Type": "Choice",
                    "Choices": [{"Variable": "$.part.next", "NumericGreaterThan": 0, "Next": "Solve"}],
                    "Default": "Solved"
                  },
                  "Solved": {"Type": "Succeed", "OutputPath": "$.part"}
                }
              },
              "ResultPath": "$.parts",
              "Catch": [{"ErrorEquals": ["States.ALL"], "ResultPath": "$.error", "Next": "GiveUp"}],
              "Next": "Join"
            },
            "Join": {
              "Type": "Task",
              "Resource": "arn:${AWS::Partition}:states:::sqs:sendMessage.waitForTaskToken",
              "Parameters": {"QueueUrl.$": "$.queue", "MessageBody": {"step": "join", "token.$": "$$.Task.Token", "state.$": "$"}},
              "ResultPath": "$.joining",
              "TimeoutSeconds": 1209600,
              "Retry": [{"ErrorEquals": ["States.TaskFailed"], "IntervalSeconds": 2, "BackoffRate": 5, "MaxAttempts": 4}],
              "Catch": [{"ErrorEquals": ["States.ALL"], "ResultPath": "$.error", "Next": "GiveUp"}],
              "Next": "IsJoined"
            },
            "IsJoined": {
              "Type": "Choice",
              "Choices": [{"Variable": "$.joining.done", "BooleanEquals": false, "Next": "Join"}],
              "Default": "Joined"
            },
            "Joined": {"Type": "Succeed", "OutputPath": "$.plan"},
            "GiveUp": {
              "Type": "Task",
              "Resource": "arn:${AWS::Partition}:states:::sqs:sendMessage.waitForTaskToken",
              "Parameters": {"QueueUrl.$": "$.queue", "MessageBody": {"step": "give-up", "token.$": "$$.Task.Token", "state.$": "$"}},
              "ResultPath": null,
              "TimeoutSeconds": 1209600,
              "Retry": [{"ErrorEquals": ["States.TaskFailed"], "IntervalSeconds": 2, "BackoffRate": 5, "MaxAttempts": 4}],
              "Next": "Failed"
            },
            "Failed": {"Type": "Fail", "Error": "JobFailed", "Cause": "The function's log has the cause, under this execution's name."}
          }
        }

  LongJobsRole:
    Type: AWS::IAM::Role
    Condition: HasJobs
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: states.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: OwnResources
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: [!GetAtt Game2048Queue.Arn, !GetAtt SafeZonesQueue.Arn]
              # A Distributed Map starts, watches, stops and redrives its children with this role. They are
              # named MACHINE/LABEL:ID. Spelled out: the machine waits for this role.
              - Effect: Allow
                Action: [states:StartExecution, states:DescribeExecution, states:StopExecution, states:RedriveExecution]
                Resource:
                  - !Sub
                    - arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:gridsolver-${StackUuid}
                    - StackUuid: !Select [2, !Split [/, !Ref AWS::StackId]]
                  - !Sub
                    - arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:gridsolver-${StackUuid}*
                    - StackUuid: !Select [2, !Split [/, !Ref AWS::StackId]]

  # ---- Jobs: failures

  # Dead letters of both upload queues. A redrive returns each to the queue that it came from.
  FailedUploadsQueue:
    Type: AWS::SQS::Queue
    Condition: HasJobs
    Properties:
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600

  # Scheduled and other asynchronous calls that could not be delivered, or failed three times.
  FailedCallsQueue:
    Type: AWS::SQS::Queue
    Condition: HasJobs
    Properties:
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600

  FailedUploadsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasJobs
    Properties:
      AlarmDescription: An upload, or a step of a long file, has failed five times. The function's log has the cause. Fix it, then redrive the queue.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt FailedUploadsQueue.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  FailedCallsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasJobs
    Properties:
      AlarmDescription: A scheduled call failed. Its message in the queue has the request, and the error in its body or its attributes.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt FailedCallsQueue.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  Game2048ErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasJobs
    Properties:
      AlarmDescription: A 2048 job rejected its input, or some of its cases. A WARN in the function's log names the object.
      Namespace: !Sub Gridsolver/${AWS::StackName}
      MetricName: Failed
      Dimensions: [{Name: Puzzle, Value: "2048"}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  SafeZonesErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasJobs
    Properties:
      AlarmDescription: A safe zones job rejected its input, or some of its cases. A WARN in the function's log names the object.
      Namespace: !Sub Gridsolver/${AWS::StackName}
      MetricName: Failed
      Dimensions: [{Name: Puzzle, Value: safe-zones}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  FailedExecutionsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasJobs
    Properties:
      AlarmDescription: A long file has no result. The function's log has the cause. Fix it, then upload the file or make the call again.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{Name: StateMachineArn, Value: !Ref LongJobs}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  TimedOutExecutionsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasJobs
    Properties:
      AlarmDescription: A long file was not finished in the year that Step Functions allows. Raise JobConcurrency, or lower JobTimeLimitMs.
      Namespace: AWS/States
      MetricName: ExecutionsTimedOut
      Dimensions: [{Name: StateMachineArn, Value: !Ref LongJobs}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # A message that expires goes to no dead-letter queue, so nothing else would tell of it.
  BacklogAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasJobs
    Properties:
      AlarmDescription: An uploaded file has waited 7 days, and SQS drops it after 14. Raise JobConcurrency.
      Metrics:
        - Id: oldest
          Expression: MAX([game, zones])
        - Id: game
          ReturnData: false
          MetricStat:
            Stat: Maximum
            Period: 3600
            Metric:
              Namespace: AWS/SQS
              MetricName: ApproximateAgeOfOldestMessage
              Dimensions: [{Name: QueueName, Value: !GetAtt Game2048Queue.QueueName}]
        - Id: zones
          ReturnData: false
          MetricStat:
            Stat: Maximum
            Period: 3600
            Metric:
              Namespace: AWS/SQS
              MetricName: ApproximateAgeOfOldestMessage
              Dimensions: [{Name: QueueName, Value: !GetAtt SafeZonesQueue.QueueName}]
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 604800
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

Outputs:
  ApiUrl:
    Description: The API's address. Add a route, such as /2048/solve.
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}/v1
  ApiKeyCommand:
    Description: Prints the key to send as X-Api-Key.
    Value: !Sub aws apigateway get-api-key --api-key ${ApiApiKey} --include-value --query value --output text --region ${AWS::Region}
  ApiKeyId:
    Description: The id of that key, which is not the key itself.
    Value: !Ref ApiApiKey
  BucketName:
    Condition: HasJobs
    Description: Upload under inbox/2048/ or inbox/safe-zones/, and read under results/.
    Value: !Ref Bucket
  Game2048FunctionArn:
    Description: For direct calls and your own schedules.
    Value: !GetAtt Game2048Function.Arn
  SafeZonesFunctionArn:
    Description: For direct calls and your own schedules.
    Value: !GetAtt SafeZonesFunction.Arn
  LongJobsArn:
    Condition: HasJobs
    Description: The state machine that solves files which outlast one run.
    Value: !Ref LongJobs
  FailedUploadsQueueArn:
    Condition: HasJobs
    Description: Uploads that kept failing. Give it to aws sqs start-message-move-task to try them again.
    Value: !GetAtt FailedUploadsQueue.Arn
  FailedCallsQueueUrl:
    Condition: HasJobs
    Description: Scheduled calls that failed, each with its error.
    Value: !Ref FailedCallsQueue
  AlarmTopicArn:
    Description: Subscribe here to hear of failures by other means than AlarmEmail.
    Value: !Ref AlarmTopic
