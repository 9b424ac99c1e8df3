openapi: 3.1.0
info:
  title: Gridsolver
  version: 1.1.0
  summary: Exact solvers for 2048 (Baekjoon 12100, 12094) and safe zones (Baekjoon 16724).
  description: |
    An option goes in the query string or in the JSON body. A name that the action does not take, or two different
    values for one name, is an error. Replies may gain fields in later releases.

    The request schemas give the plain form of each request. The API also reads looser ones, such as a bare
    array of rows or a number written as a string, and it holds rules that a schema
    cannot, such as rows of one length. `api.md` has both.
servers:
  - url: http://127.0.0.1:3000
    description: "`gridsolver serve` or `sam local start-api`, which need no key. A stack's outputs give its own URL."
security:
  - apiKey: []
  - {}
paths:
  /2048/solve:
    post:
      operationId: solve2048
      tags: [game2048]
      summary: The largest tile within maxMoves, and the moves that make it
      parameters:
        - $ref: '#/components/parameters/maxMoves'
        - $ref: '#/components/parameters/timeLimitMs'
        - $ref: '#/components/parameters/explain'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/echo'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BoardRequest'}
            examples:
              one:
                value: {grid: [[2, 2, 2], [4, 4, 4], [8, 8, 8]]}
              batch:
                value: {cases: [{id: a, grid: [[2, 2]]}, {id: b, text: "1\n3\n"}]}
          text/plain:
            schema: {$ref: '#/components/schemas/BoardText'}
            examples:
              one:
                value: "3\n2 2 2\n4 4 4\n8 8 8\n"
      responses:
        '200':
          description: The solution. If time ran out, `optimal` is false.
          headers:
            Server-Timing: {$ref: '#/components/headers/Server-Timing'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BoardSolution'}
              examples:
                one:
                  value: {answer: 16, moves: L, optimal: true, upperBound: 16}
            text/plain:
              schema: {type: string}
              examples:
                one:
                  value: "16\n"
            image/svg+xml:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Problem'}
        '413': {$ref: '#/components/responses/Problem'}
        '422': {$ref: '#/components/responses/Problem'}
        default: {$ref: '#/components/responses/Other'}
  /2048/play:
    post:
      operationId: play2048
      tags: [game2048]
      summary: Plays the given moves
      description: "`moves` is required, in the query string or in the body."
      parameters:
        - $ref: '#/components/parameters/moves'
        - $ref: '#/components/parameters/explain'
        - $ref: '#/components/parameters/format'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayRequest'}
            examples:
              one:
                value: {grid: [[2, 2], [0, 4]], moves: RD}
          text/plain:
            schema: {$ref: '#/components/schemas/BoardText'}
      responses:
        '200':
          description: The board after the moves.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayedBoard'}
              examples:
                one:
                  value: {largestTile: 8, grid: [[0, 0], [0, 8]]}
            text/plain:
              schema: {type: string}
            image/svg+xml:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Problem'}
        '413': {$ref: '#/components/responses/Problem'}
        default: {$ref: '#/components/responses/Other'}
  /2048/generate:
    get:
      operationId: generate2048
      tags: [game2048]
      summary: A seeded board with its solution
      parameters:
        - $ref: '#/components/parameters/seed'
        - name: family
          in: query
          schema:
            type: string
            default: random
            enum: [random, sparse, half-full, dense, small-tiles, large-tiles, runs-of-three, runs-of-four, gaps, chain,
              stuck, single-cell, exact-moves, one-more-move]
        - name: size
          in: query
          description: The side; 4 by default. Each family has its own range (`generate.md`).
          schema: {type: integer, minimum: 1, maximum: 64}
        - $ref: '#/components/parameters/maxMoves'
        - $ref: '#/components/parameters/timeLimitMs'
        - $ref: '#/components/parameters/format'
      responses:
        '200':
          description: The case. Its `text` and `svg` leave the solution out.
          headers:
            Gridsolver-Seed: {$ref: '#/components/headers/Gridsolver-Seed'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GeneratedBoard'}
            text/plain:
              schema: {type: string}
            image/svg+xml:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Problem'}
        default: {$ref: '#/components/responses/Other'}
  /safe-zones/solve:
    post:
      operationId: solveSafeZones
      tags: [safeZones]
      summary: The fewest safe zones, and where they go
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/offset'
        - $ref: '#/components/parameters/explain'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/echo'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MapRequest'}
            examples:
              one:
                value: {grid: [DLLL, DRLU, RRRU]}
              batch:
                value: {limit: 0, cases: [{id: 1, grid: [RL, RL]}, {id: 2, text: "1 1\nR\n"}]}
          text/plain:
            schema: {$ref: '#/components/schemas/MapText'}
            examples:
              one:
                value: "3 4\nDLLL\nDRLU\nRRRU\n"
      responses:
        '200':
          description: The solution.
          headers:
            Server-Timing: {$ref: '#/components/headers/Server-Timing'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MapSolution'}
              examples:
                one:
                  value:
                    answer: 2
                    exits: 0
                    nextOffset: null
                    zones:
                      - {row: 0, column: 0, loopLength: 10, cells: 10}
                      - {row: 1, column: 1, loopLength: 2, cells: 2}
            text/plain:
              schema: {type: string}
              examples:
                one:
                  value: "2\n"
            image/svg+xml:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Problem'}
        '413': {$ref: '#/components/responses/Problem'}
        default: {$ref: '#/components/responses/Other'}
  /safe-zones/generate:
    get:
      operationId: generateSafeZones
      tags: [safeZones]
      summary: A seeded map with its solution
      parameters:
        - $ref: '#/components/parameters/seed'
        - name: family
          in: query
          schema:
            type: string
            default: random
            enum: [random, row-snake, column-snake, reverse-snake, spiral, pairs, rings, maze, late-tails, single-row,
              single-column, oblong]
        - name: size
          in: query
          description: The longer side; 10 by default. Each family has its own range (`generate.md`).
          schema: {type: integer, minimum: 2, maximum: 25000000}
        - $ref: '#/components/parameters/format'
      responses:
        '200':
          description: The case. Its `text` and `svg` leave the solution out.
          headers:
            Gridsolver-Seed: {$ref: '#/components/headers/Gridsolver-Seed'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GeneratedMap'}
            text/plain:
              schema: {type: string}
            image/svg+xml:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Problem'}
        '413': {$ref: '#/components/responses/Problem'}
        default: {$ref: '#/components/responses/Other'}
components:
  securitySchemes:
    apiKey: {type: apiKey, in: header, name: X-Api-Key, description: A deployed stack requires it.}
  parameters:
    maxMoves:
      name: maxMoves
      in: query
      description: The most moves to make; 5 by default.
      schema: {$ref: '#/components/schemas/MaxMoves'}
    timeLimitMs:
      name: timeLimitMs
      in: query
      description: The time for one case; 10,000 by default. A request ends within 25 s whatever this says.
      schema: {$ref: '#/components/schemas/TimeLimitMs'}
    moves:
      name: moves
      in: query
      schema: {$ref: '#/components/schemas/Moves'}
    limit:
      name: limit
      in: query
      description: The most zones to list; 1,000 by default, or fewer in a batch whose reply would not fit; 0 to count only.
      schema: {$ref: '#/components/schemas/Count'}
    offset:
      name: offset
      in: query
      description: The first zone to list; 0 by default.
      schema: {$ref: '#/components/schemas/Count'}
    explain:
      name: explain
      in: query
      description: Adds `steps` or `labels` to JSON, and a drawing to text.
      schema: {type: boolean}
    echo:
      name: echo
      in: query
      description: Adds `grid`, as it was read, to JSON.
      schema: {type: boolean}
    seed:
      name: seed
      in: query
      description: Random by default. The same seed and options give the same case in every release.
      schema: {type: string, maxLength: 200}
    format:
      name: format
      in: query
      description: By default, the type that `Accept` names if it names just one; else `json`. A batch has only `json`.
      schema: {$ref: '#/components/schemas/Format'}
  headers:
    Server-Timing:
      description: The milliseconds spent on reading the request, and on all that follows.
      required: true
      schema: {type: string, pattern: '^read;dur=[0-9.]+, solve;dur=[0-9.]+$'}
    Gridsolver-Seed:
      description: The seed that was drawn, if the request gave none.
      schema: {type: string}
  responses:
    Problem:
      description: The request was rejected (RFC 9457).
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Other:
      description: An internal error (500), or an error from API Gateway in its own form, such as 403 for no key and 429 past the quota.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
        application/json:
          schema: {$ref: '#/components/schemas/GatewayRefusal'}
  schemas:
    # Two choices here serve generated clients. A request's arrays may be null, or they would send the unused one as [].
    # One schema covers a solution and a batch, since they would read every reply as the first of two.
    MaxMoves: {type: integer, minimum: 0, maximum: 20}
    TimeLimitMs: {type: integer, minimum: 1, maximum: 900000}
    Count: {type: integer, minimum: 0}
    Moves: {type: string, pattern: '^[UDLRudlr]*$', maxLength: 1000}
    Format: {type: string, enum: [json, text, svg]}
    Id:
      description: Echoed in the case's result.
      anyOf: [{type: string}, {type: number}, {type: boolean}]
    Board:
      description: Rows of one length. A cell is 0 (empty) or a power of two.
      type: [array, 'null']
      minItems: 1
      maxItems: 64
      items:
        type: array
        minItems: 1
        maxItems: 64
        items: {type: integer, format: int64, minimum: 0, maximum: 1099511627776}
    Tiles:
      description: A board after moves, whose tiles may have grown past 2^40.
      type: array
      items:
        type: array
        items: {type: integer, format: int64}
    BoardText:
      description: The side N, then N rows of N tiles.
      type: string
    BoardRequest:
      description: Has `grid`, `text` or `cases`.
      type: object
      additionalProperties: false
      properties:
        grid: {$ref: '#/components/schemas/Board'}
        text: {$ref: '#/components/schemas/BoardText'}
        cases:
          type: [array, 'null']
          maxItems: 10000
          items: {$ref: '#/components/schemas/BoardCase'}
        maxMoves: {$ref: '#/components/schemas/MaxMoves'}
        timeLimitMs: {$ref: '#/components/schemas/TimeLimitMs'}
        explain: {type: boolean}
        echo: {type: boolean}
        format: {$ref: '#/components/schemas/Format'}
    BoardCase:
      description: Has `grid` or `text`. Its options override the batch's.
      type: object
      additionalProperties: false
      properties:
        id: {$ref: '#/components/schemas/Id'}
        grid: {$ref: '#/components/schemas/Board'}
        text: {$ref: '#/components/schemas/BoardText'}
        maxMoves: {$ref: '#/components/schemas/MaxMoves'}
        timeLimitMs: {$ref: '#/components/schemas/TimeLimitMs'}
        explain: {type: boolean}
        echo: {type: boolean}
    PlayRequest:
      description: Has `grid` or `text`.
      type: object
      additionalProperties: false
      properties:
        grid: {$ref: '#/components/schemas/Board'}
        text: {$ref: '#/components/schemas/BoardText'}
        moves: {$ref: '#/components/schemas/Moves'}
        explain: {type: boolean}
        format: {$ref: '#/components/schemas/Format'}
    Step:
      type: object
      required: [move, grid, merged]
      properties:
        move: {type: string, enum: [U, D, L, R]}
        grid: {$ref: '#/components/schemas/Tiles'}
        merged:
          description: The row and column of each tile that the move made, in reading order.
          type: array
          items: {type: array, minItems: 2, maxItems: 2, items: {type: integer}}
    BoardSolution:
      description: A solution. A batch has only `results`, in which a failed case has `error` instead.
      type: object
      if: {anyOf: [{required: [results]}, {required: [error]}]}
      else: {required: [answer, moves, optimal, upperBound]}
      properties:
        id: {$ref: '#/components/schemas/Id'}
        answer: {type: integer, format: int64, description: The largest tile found.}
        moves:
          description: Moves that reach `answer`. If `optimal`, the shortest such, and the first in the order U, D, L, R.
          type: string
          pattern: '^[UDLR]*$'
        optimal: {type: boolean, description: Whether `answer` and `moves` are both proven.}
        upperBound: {type: integer, format: int64, description: A tile that the true answer cannot pass.}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
        grid: {$ref: '#/components/schemas/Board'}
        error: {$ref: '#/components/schemas/Problem'}
        results:
          type: array
          items: {$ref: '#/components/schemas/BoardSolution'}
    PlayedBoard:
      type: object
      required: [largestTile, grid]
      properties:
        largestTile: {type: integer, format: int64}
        grid: {$ref: '#/components/schemas/Tiles'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
    GeneratedBoard:
      type: object
      required: [seed, family, text, grid, solution]
      properties:
        seed: {type: string}
        family: {type: string}
        text: {$ref: '#/components/schemas/BoardText'}
        grid: {$ref: '#/components/schemas/Board', description: Null above a side of 20.}
        solution: {$ref: '#/components/schemas/BoardSolution'}
    ArrowMap:
      description: Rows of one length, with up to 25,000,000 cells in all, in one of UDLR, NSWE, ^v<> and ↑↓←→.
      type: [array, 'null']
      minItems: 1
      items: {type: string, minLength: 1}
    MapText:
      description: The sides N and M, then N rows of M arrows.
      type: string
    MapRequest:
      description: Has `grid`, `text` or `cases`.
      type: object
      additionalProperties: false
      properties:
        grid: {$ref: '#/components/schemas/ArrowMap'}
        text: {$ref: '#/components/schemas/MapText'}
        cases:
          type: [array, 'null']
          maxItems: 10000
          items: {$ref: '#/components/schemas/MapCase'}
        limit: {$ref: '#/components/schemas/Count'}
        offset: {$ref: '#/components/schemas/Count'}
        explain: {type: boolean}
        echo: {type: boolean}
        format: {$ref: '#/components/schemas/Format'}
    MapCase:
      description: Has `grid` or `text`. Its options override the batch's.
      type: object
      additionalProperties: false
      properties:
        id: {$ref: '#/components/schemas/Id'}
        grid: {$ref: '#/components/schemas/ArrowMap'}
        text: {$ref: '#/components/schemas/MapText'}
        limit: {$ref: '#/components/schemas/Count'}
        offset: {$ref: '#/components/schemas/Count'}
        explain: {type: boolean}
        echo: {type: boolean}
    Zone:
      description: Stands on its loop's first cell in reading order, or on an exit. Rows and columns count from 0.
      type: object
      required: [row, column, loopLength, cells]
      properties:
        row: {type: integer}
        column: {type: integer}
        loopLength: {type: integer, description: 0 for an exit.}
        cells: {type: integer, description: 'The cells whose walkers reach it, its own included.'}
    MapSolution:
      description: A solution. A batch has only `results`, in which a failed case has `error` instead.
      type: object
      if: {anyOf: [{required: [results]}, {required: [error]}]}
      else: {required: [answer, exits, nextOffset, zones]}
      properties:
        id: {$ref: '#/components/schemas/Id'}
        answer: {type: integer, description: The fewest zones.}
        exits: {type: integer, description: How many of them stand on an arrow that leaves the map.}
        nextOffset: {type: [integer, 'null'], description: 'The next page, or null if none follows or `limit` is 0.'}
        zones:
          type: array
          items: {$ref: '#/components/schemas/Zone'}
        labels:
          description: For each row, each cell's index in the full list of zones.
          type: array
          items:
            type: array
            items: {type: integer}
        grid: {$ref: '#/components/schemas/ArrowMap'}
        error: {$ref: '#/components/schemas/Problem'}
        results:
          type: array
          items: {$ref: '#/components/schemas/MapSolution'}
    GeneratedMap:
      type: object
      required: [seed, family, text, grid, solution]
      properties:
        seed: {type: string}
        family: {type: string}
        text: {$ref: '#/components/schemas/MapText'}
        grid: {$ref: '#/components/schemas/ArrowMap', description: Null above a side of 1000.}
        solution: {$ref: '#/components/schemas/MapSolution'}
    Problem:
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer}
        title: {type: string}
        code:
          type: string
          enum: [invalid-input, not-found, method-not-allowed, too-large, out-of-time, internal]
        detail: {type: string, description: 'The value, the rule and the fix.'}
        rule:
          type: string
          description: >-
            Names a common mistake, for wording it in another language: bad-cell, blank-cell, mixed-arrows, row-width,
            missing-rows, extra-rows, not-a-row, no-header or bad-json. Later releases may add names.
        line: {type: integer, minimum: 1, description: 'The line of the mistake in the body, or in the string `text`.'}
        column: {type: integer, minimum: 1, description: 'The column of the mistake, in code points.'}
        cell:
          description: The row and the column of the one cell that is wrong, from 0.
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer, minimum: 0}
        counts:
          description: The numbers in `detail`, when the grid has the wrong shape. Only those that apply are present.
          type: object
          properties:
            width: {type: integer, description: The number of cells in the row.}
            expectedWidth: {type: integer, description: The width that the header or another row gives.}
            rows: {type: integer, description: The number of rows that were read.}
            expectedRows: {type: integer, format: int64, description: The number of rows that the header gives.}
            words: {type: integer, description: The number of words that follow the header on its line.}
      examples:
        - status: 400
          title: Invalid input
          code: invalid-input
          detail: "Line 3, column 3: '6' is not a tile. A cell is 0 (empty) or a power of two from 1 to 2^40."
          rule: bad-cell
          line: 3
          column: 3
          cell: [1, 1]
    GatewayRefusal:
      type: object
      properties:
        message: {type: string}
