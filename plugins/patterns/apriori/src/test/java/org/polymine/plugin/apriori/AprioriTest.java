package org.polymine.plugin.apriori;

import org.junit.jupiter.api.Nested;
import org.polymine.kernels.patterns.MinerBehaviour;
import org.polymine.kernels.patterns.MinerCases;
import org.polymine.kernels.patterns.MinerProperties;
import org.polymine.kernels.patterns.MinerReferences;
import org.polymine.testkit.ConformanceKit;

class AprioriTest extends ConformanceKit {
    @Nested
    class Behaviour extends MinerBehaviour {
        @Override
        protected Apriori miner() {
            return new Apriori();
        }
    }

    @Nested
    class References extends MinerReferences {
        @Override
        protected Apriori miner() {
            return new Apriori();
        }

        @Override
        protected long mostItemsets() {
            return 60_000;
        }
    }

    @Nested
    class Cases extends MinerCases {
        @Override
        protected Apriori miner() {
            return new Apriori();
        }
    }

    @Nested
    class Properties extends MinerProperties {
        @Override
        protected Apriori miner() {
            return new Apriori();
        }
    }
}
