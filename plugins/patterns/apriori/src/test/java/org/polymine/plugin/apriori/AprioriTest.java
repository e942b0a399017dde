package org.polymine.plugin.apriori;

import org.junit.jupiter.api.Nested;
import org.polymine.kernels.patterns.MinerBehaviour;
import org.polymine.kernels.patterns.MinerReferences;
import org.polymine.testkit.ConformanceKit;

class AprioriTest extends ConformanceKit {
    @Override
    protected Apriori algorithm() {
        return new Apriori();
    }

    @Nested
    class Behaviour extends MinerBehaviour {
        @Override
        protected Apriori miner() {
            return algorithm();
        }
    }

    @Nested
    class References extends MinerReferences {
        @Override
        protected Apriori miner() {
            return algorithm();
        }
    }
}
